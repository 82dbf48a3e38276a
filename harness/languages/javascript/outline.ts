import { type Expression, type Program, parse } from "acorn";

/** What the driver needs to know to find a script's functions. */
export interface Outline {
  /** The source, or a form of it that parses if it has a nameless `function` statement. */
  script: string;
  /** Nameless functions that stand alone and are not the script's value. */
  expressions: string[];
  /** Top-level names, likeliest first. Those of `let` and `const` cannot be found at run time. */
  names: string[];
  isFunction: boolean;
}

export const isFunctionNode = ({ type }: { type: string }) => /^(Arrow)?Function/.test(type);

export function parseAs(text: string, sourceType: "script" | "module"): Program {
  return parse(text, { ecmaVersion: "latest", sourceType });
}

export function hasModuleSyntax(text: string): boolean {
  try {
    return parseAs(text, "module").body.some(({ type }) => /^(Import|Export)/.test(type));
  } catch {
    // A broken module is still best explained by the bundler.
    return parseLeniently(text) === undefined && /^\s*(import|export)\b[\s{*"']/m.test(text);
  }
}

export function parseLeniently(text: string, repairs = 4): { script: string; program: Program } | undefined {
  try {
    return { script: text, program: parseAs(text, "script") };
  } catch (error) {
    const position = (error as { pos?: number }).pos ?? 0;
    const from = Math.max(0, position - 40);
    const nameless = /(async\s+)?function\s*\*?\s*$/.exec(text.slice(from, position));
    if (!nameless || repairs === 0) return undefined;
    const at = from + nameless.index;
    return parseLeniently(`${text.slice(0, at)}0,${text.slice(at)}`, repairs - 1);
  }
}

const operands = (node: Expression): Expression[] =>
  node.type === "SequenceExpression" ? node.expressions : [node];

export function outline(text: string): Outline {
  const parsed = parseLeniently(text);
  if (!parsed) return { script: text, expressions: [], names: [], isFunction: true };
  const { script, program } = parsed;
  const expressions = program.body.flatMap((node) =>
    node.type === "ExpressionStatement" ? operands(node.expression) : [],
  );
  const named = [
    ...program.body.flatMap((node) => (node.type === "FunctionDeclaration" ? [{ id: node.id, node }] : [])),
    ...program.body
      .flatMap((node) => (node.type === "VariableDeclaration" ? node.declarations : []))
      .map((node) => ({ id: node.id, node })),
    ...expressions.flatMap((node) => (node.type === "AssignmentExpression" ? [{ id: node.left, node }] : [])),
  ].flatMap(({ id, node }) => {
    if (id.type !== "Identifier") return [];
    // A function that other code mentions is probably a helper.
    const elsewhere = script.slice(0, node.start) + script.slice(node.end);
    return [{ name: id.name, start: node.start, isHelper: elsewhere.split(/[^\w$]+/).includes(id.name) }];
  });
  named.sort((a, b) => Number(a.isHelper) - Number(b.isHelper) || b.start - a.start);
  const last = expressions.at(-1);
  return {
    script,
    expressions: expressions
      .filter((node) => isFunctionNode(node) && node !== last)
      .map(({ start, end }) => script.slice(start, end)),
    names: named.map(({ name }) => name),
    isFunction: !(
      last?.type === "CallExpression" && /^(print|write|alert|console)/.test(script.slice(last.start))
    ),
  };
}
