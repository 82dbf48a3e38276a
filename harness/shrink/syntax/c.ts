import { join } from "node:path";
import type { Node as CNode, Parser } from "web-tree-sitter";
import { ownPackageFolder } from "../../files/package-folder.ts";
import { once } from "../../once.ts";
import { C_RULES } from "../rules/c.ts";
import {
  binaryRank,
  bodyOf,
  inBrackets,
  joinTokens,
  operandsOf,
  printedTokens,
  RANK,
  statementOf,
} from "./braces.ts";
import { isClosing, isOpening } from "./lexer.ts";
import type { Syntax } from "./syntax.ts";
import { unlessTooDeep } from "./syntax.ts";
import type { Branch, Parsed, Part } from "./tree.ts";
import { tokensOf } from "./tree.ts";

const TYPES: Record<string, string> = {
  identifier: "variable",
  type_identifier: "variable",
  number_literal: "literal",
  char_literal: "literal",
  string_literal: "literal",
  comma_expression: "comma",
  call_expression: "call",
  subscript_expression: "member",
  field_expression: "member",
  if_statement: "if",
  type_definition: "declaration",
};
const RANKS: Record<string, number> = {
  comma_expression: RANK.comma,
  assignment_expression: RANK.assignment,
  conditional_expression: RANK.conditional,
  unary_expression: RANK.prefix,
  pointer_expression: RANK.prefix,
  sizeof_expression: RANK.prefix,
};
const C_TOKEN = /\/\*[\s\S]*?(?:\*\/|$)|\/\/.*|#(?:\\\n|.)*|"(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*'|[\w$]+|\S/g;
/** A macro that is more than one number may be any scrap of syntax. */
const MACRO = /^\s*#\s*define(?!\s+\w+\s+\d+\s*$)/m;

/** The grammar knows no implicit int, so each declaration that has no type gets one. Gives the places too. */
function withExplicitInt(text: string): { explicit: string; added: Set<number> } {
  const added = new Set<number>();
  let [depth, isAtStart] = [0, true];
  const explicit = text.replace(C_TOKEN, (token: string, place: number) => {
    if (/^(#|\/[*/])/.test(token)) return token;
    const lacksType = isAtStart && /^(\*|[\w$]+\s*[(,;=[])/.test(text.slice(place, place + 200));
    depth += Number(isOpening(token)) - Number(isClosing(token));
    // After the brace of a struct, a name belongs to the same declaration, but a function is rarely declared there.
    const isFunctionNext = /^\}\s*[\w$]+\s*\(/.test(text.slice(place, place + 200));
    isAtStart = depth === 0 && (token === ";" || isFunctionNext);
    if (!lacksType) return token;
    added.add(place + 4 * added.size);
    return `int ${token}`;
  });
  return { explicit, added };
}

const operatorOf = (node: CNode) => node.childForFieldName("operator")?.type ?? "";

function rankOf(node: CNode): number {
  if (node.type === "binary_expression") return binaryRank(operatorOf(node));
  if (node.type === "update_expression") return node.firstChild?.isNamed ? RANK.postfix : RANK.prefix;
  // `(a)-b` is read as a cast too.
  if (node.type === "cast_expression")
    return node.childForFieldName("type")?.firstChild?.type === "primitive_type" ? RANK.prefix : -1;
  return node.type === "compound_statement" ? -1 : (RANKS[node.type] ?? RANK.atom);
}

/** The least rank that a child may have without brackets. */
function rankNeeded(parent: CNode, field: string | null): number {
  switch (parent.type) {
    case "binary_expression":
      return rankOf(parent) + Number(field === "right" && !["&&", "||"].includes(operatorOf(parent)));
    case "conditional_expression":
      if (field === "consequence") return RANK.comma;
      return RANK.conditional + Number(field === "condition");
    case "assignment_expression":
      return field === "left" ? RANK.prefix : RANK.assignment;
    case "subscript_expression":
      return field === "index" ? RANK.comma : RANK.postfix;
    case "unary_expression":
    case "pointer_expression":
      return RANK.prefix;
    case "cast_expression":
      return rankOf(parent) < 0 ? Infinity : RANK.prefix;
    case "update_expression":
      return rankOf(parent);
    case "call_expression":
    case "field_expression":
    case "sizeof_expression":
      return RANK.atom;
    case "expression_statement":
    case "return_statement":
    case "for_statement":
    case "comma_expression":
    case "parenthesized_expression":
      return RANK.comma;
    default:
      return parent.type.endsWith("_statement") ? Infinity : RANK.assignment;
  }
}

const codeIn = (node: CNode) => node.namedChildren.filter(({ type }) => type !== "comment");

/** Turns tree-sitter's tree into ours. Unless `isUnderstood`, every bracket and brace stays as it is. */
class Converter {
  readonly declared = new Set<string>();

  constructor(
    private readonly added: ReadonlySet<number>,
    private readonly isUnderstood: boolean,
  ) {}

  private statements(node: CNode): Branch[] {
    const [expression] = node.type === "expression_statement" ? codeIn(node) : [node];
    if (expression === node) return [this.convert(node)];
    if (!expression) return [];
    const [inner] = this.partsFor(node, null, expression) as [Branch];
    return (tokensOf(inner)[1] === "{" ? [inner] : operandsOf(inner)).map(statementOf);
  }

  private partsFor(parent: CNode, field: string | null, child: CNode): Part[] {
    const { type } = child;
    if (
      type === "comment" ||
      child.isMissing ||
      (this.added.has(child.startIndex) && type === "primitive_type")
    )
      return [];
    if (/^preproc_(include|def|function_def|call)$/.test(type)) {
      const line = child.text.trim().replace(/^#\s*include\s*/, "#include");
      return [{ type: "directive", role: "statement", parts: [`${line}\n`] }];
    }
    const isOldStyle = parent.type === "parameter_list" || parent.type === "parameter_declaration";
    const isOnlyName = isOldStyle && (type === "identifier" || parent.childCount === 1);
    if (TYPES[type] === "variable" && (field === "declarator" || isOnlyName)) this.declared.add(child.text);
    if (child.childCount === 0 && !TYPES[type]) return child.text ? [child.text] : [];
    if (!this.isUnderstood) return [this.convert(child)];
    if (type === "else_clause") return this.convert(child).parts;
    const isControl = /^(if|for|while|do)_statement$/.test(parent.type);
    if (parent.type === "else_clause" || (isControl && (field === "body" || field === "consequence"))) {
      const all = type === "compound_statement" ? codeIn(child) : [child];
      return [bodyOf(all.flatMap((statement) => this.statements(statement)))];
    }
    if (type === "expression_statement" && parent.type === "compound_statement")
      return this.statements(child);
    if (type !== "parenthesized_expression") return [this.convert(child)];
    const [inner] = codeIn(child) as [CNode];
    if (inner.type === type) return this.partsFor(parent, field, inner);
    const needed = rankNeeded(parent, field);
    if (rankOf(inner) >= needed) return [this.convert(inner)];
    const brackets = inBrackets(this.convert(inner));
    return field === "condition" && needed === Infinity ? brackets.parts : [brackets];
  }

  convert(node: CNode): Branch {
    const type = TYPES[node.type] ?? node.type;
    if (type === "variable" || type === "literal") return { type, role: "expression", parts: [node.text] };
    const parts = node.children.flatMap((child, index) =>
      this.partsFor(node, node.fieldNameForChild(index), child),
    );
    const isStatement = /(?<!compound)_statement$|^(declaration|function_definition)$/.test(node.type);
    const role = isStatement ? "statement" : node.type.endsWith("_expression") ? "expression" : undefined;
    return { type, role, parts };
  }
}

function withTree<Result>(
  parser: Parser,
  text: string,
  use: (root: CNode, added: ReadonlySet<number>) => Result,
): Result | undefined {
  const { explicit, added } = withExplicitInt(text);
  const tree = parser.parse(explicit);
  try {
    return tree ? use(tree.rootNode, added) : undefined;
  } finally {
    tree?.delete();
  }
}

function parse(parser: Parser, text: string): Parsed | undefined {
  if (/^\s*#\s*if/m.test(text)) return undefined;
  return withTree(parser, text, (tree, added) => {
    if (tree.hasError) return undefined;
    const converter = new Converter(added, !MACRO.test(text));
    const root = converter.convert(tree);
    const inMacros = new Set(
      text
        .match(/^\s*#\s*define(?:\\\n|.)*/gm)
        ?.join()
        .match(/[\w$]+/g),
    );
    const ownNames = [...converter.declared].filter((name) => name !== "main" && !inMacros.has(name));
    return { root, compact: joinTokens(printedTokens(root)).trimEnd(), ownNames };
  });
}

/** The build copies the grammar into dist/, since its own package would compile an add-on when installed. */
const loadParser = once(async () => {
  const { Language, Parser } = await import("web-tree-sitter");
  await Parser.init();
  return new Parser().setLanguage(await Language.load(join(ownPackageFolder(), "dist/tree-sitter-c.wasm")));
});

/** `original` decides whether the grammar can be trusted to spot a syntax error: it does not know all of golfed C. */
export async function cSyntax(original: string): Promise<Syntax> {
  const parser = await loadParser();
  const isSound = (text: string) => withTree(parser, text, ({ hasError }) => !hasError) === true;
  const isTrusted = isSound(original) && !MACRO.test(original);
  return {
    parse: async (texts) => texts.map((text) => unlessTooDeep(() => parse(parser, text))),
    mayRun: async (texts) => texts.map((text) => !isTrusted || isSound(text)),
    write: joinTokens,
    rules: C_RULES,
  };
}
