import { HarnessError } from "../../errors.ts";
import type { FunctionPlan, Language } from "../../languages/language.ts";
import { DEFAULT_LIMITS } from "../../model/limits.ts";
import type { Signature } from "../../model/signature.ts";
import type { Type } from "../../model/type.ts";
import { askEach } from "../../runner/ask-each.ts";
import type { SandboxedExecutable } from "../../runner/executable.ts";
import type { Runner } from "../../runner/runner.ts";
import { callRequest, parsePayload } from "../../session/protocol.ts";
import { PYTHON_RULES } from "../rules/python.ts";
import { branchesIn } from "./braces.ts";
import parser from "./python_tree.py?raw";
import type { Syntax } from "./syntax.ts";
import type { Branch, Parsed, Part } from "./tree.ts";
import { tokensOf } from "./tree.ts";

const TEXT: Type = { kind: "string" };
const SIGNATURE: Signature = { params: [TEXT, { kind: "list", item: TEXT }], returns: TEXT };
const LIMITS = { ...DEFAULT_LIMITS, caseMs: 60_000, memoryMiB: 1024, outputKiB: 65_536 };

const WORD_START = /^[\p{ID_Continue}]/u;
const WORD_END = /[\p{ID_Continue}]$/u;

/** A keyword may follow a number at once, unless the two read as the start of another number. */
function needsSpace(left: string, right: string): boolean {
  if (!/^\.?\d[\w.+-]*$/.test(left)) return WORD_END.test(left) && WORD_START.test(right);
  if (right === ".") return /^\d+$/.test(left);
  if (!WORD_START.test(right)) return false;
  return (
    left.startsWith("0x") || (left === "0" && right === "or") || !/^(and|else|for|i[fns]|not|or)$/.test(right)
  );
}

function joinLine(tokens: readonly string[]): string {
  return tokens.map((token, at) => (needsSpace(tokens[at - 1] ?? "", token) ? ` ${token}` : token)).join("");
}

const isBody = (part: Part | undefined): part is Branch => typeof part === "object" && part.type === "body";
const isSimple = ({ parts }: Branch) => parts.at(-1) === ";";
const simpleLine = (statements: Branch[]) => joinLine(statements.flatMap(tokensOf).slice(0, -1));

/** A statement that has bodies. A body of simple statements shares the line of its head. */
function compoundLines(parts: readonly Part[], indent: string): string[] {
  const lines: string[] = [];
  let head: string[] = [];
  for (const part of parts) {
    if (part !== "\n" && !isBody(part)) {
      head.push(...tokensOf(part));
      continue;
    }
    const inner = isBody(part) ? branchesIn(part) : [];
    const [only, another] = inner;
    if ((parts[0] === "if" || parts[0] === "elif") && head[0] === "else" && only?.type === "if" && !another)
      lines.push(...compoundLines(["elif", ...only.parts.slice(1)], indent));
    else if (inner.every(isSimple)) lines.push(indent + joinLine(head) + simpleLine(inner));
    else lines.push(indent + joinLine(head), ...linesOf(inner, `${indent} `));
    head = [];
  }
  return lines;
}

function linesOf(statements: Branch[], indent: string): string[] {
  const lines: string[] = [];
  for (const [at, statement] of statements.entries()) {
    const sharesLine = indent && at > 0 && isSimple(statements[at - 1] as Branch);
    if (!isSimple(statement)) lines.push(...compoundLines(statement.parts, indent));
    else lines.push((sharesLine ? `${lines.pop()};` : indent) + simpleLine([statement]));
  }
  return lines;
}

/** One statement to a line. */
function write(tokens: readonly string[]): string {
  const lines: string[] = [];
  let [line, depth] = [[] as string[], 0];
  for (const token of tokens) {
    if (![";", "«", "»", "\n"].includes(token)) {
      line.push(token);
      continue;
    }
    if (line.length > 0) lines.push(" ".repeat(depth) + joinLine(line));
    line = [];
    depth = Math.max(0, depth + Number(token === "«") - Number(token === "»"));
  }
  return lines.join("\n");
}

async function ask<Answer>(executable: SandboxedExecutable, question: string, texts: readonly string[]) {
  if (texts.length === 0) return [];
  const asked = await askEach(executable, 1, (plan) =>
    callRequest(plan as FunctionPlan, {
      entry: 0,
      signature: 0,
      style: "plain",
      strings: "string",
      outputs: ["return"],
      args: [question, [...texts]],
      types: SIGNATURE.params,
    }),
  );
  if ("failure" in asked)
    throw new HarnessError(`Python could not start its parser: ${asked.failure.message}. Run golf doctor.`);
  const [reply] = asked.replies;
  // Only a huge or very deep source ends the parser, and the token search can still work on that.
  if (!reply || asked.failed) return texts.map(() => null);
  return JSON.parse(String(parsePayload(reply.payload))) as (Answer | null)[];
}

/** Lends `work` the syntax of this Python, whose own parser runs in a sandbox meanwhile. */
export function withPythonSyntax<Result>(
  runner: Runner,
  language: Language,
  work: (syntax: Syntax) => Promise<Result>,
): Promise<Result> {
  const code = { language, flags: "", source: Buffer.from(parser) };
  return runner.withExecutables(code, { signatures: [SIGNATURE], limits: LIMITS, entry: "f" }, (all) => {
    const executable = all.find(({ plan }) => plan.kind === "function") as SandboxedExecutable;
    const withText = (tree: Omit<Parsed, "compact"> | null) =>
      tree ? { ...tree, compact: linesOf(branchesIn(tree.root), "").join("\n") } : undefined;
    return work({
      parse: async (texts) => (await ask<Omit<Parsed, "compact">>(executable, "parse", texts)).map(withText),
      mayRun: async (texts) => (await ask<boolean>(executable, "compile", texts)).map((is) => is !== false),
      write,
      rules: PYTHON_RULES,
    });
  });
}
