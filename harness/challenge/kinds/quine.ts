import type { Signature } from "../../model/signature.ts";
import { decodeShowingBytes } from "../../text/bytes.ts";
import { isSameBytes, latin1Of, utf8 } from "../../text/utf8.ts";
import type { Given, Kind } from "./kind.ts";

/** A compiler must be able to read the file, so these cannot be stopped by taking it away. */
const EMBEDS_A_FILE = [
  /\.incbin\b|#\s*embed\b|#\s*include\s*(__FILE__|["<][^">\n]{0,99}solution\.)/,
  // Rust, Go, Haskell and Zig.
  /\binclude_(str|bytes)\s*!|go:embed|\brunIO\b|@embedFile\b/,
  // Nim, whose names ignore case and underscores, and Crystal.
  /\b(static_?(read|exec)|gorge(_?ex)?|read_file)\b|\bslurp(\s*[("]|\s+currentSourcePath)/i,
];

export const ONLY_A_LITERAL = "is only a literal, and in a quine one part of the code must encode another";

/** Blank lines, numbers and JSON print themselves in many languages. `pattern` matches the language's own literals. */
function isLiteral(text: string, pattern: string | undefined): boolean {
  if (/^[\s\d.-]*$/.test(text) || (pattern !== undefined && new RegExp(pattern).test(text))) return true;
  try {
    JSON.parse(text);
    return true;
  } catch {
    return false;
  }
}

function isGivenBy(given: Given, source: Uint8Array): boolean {
  if ("returned" in given)
    return typeof given.returned === "string" && isSameBytes(source, utf8(given.returned));
  const { printed } = given;
  return (
    isSameBytes(printed, source) || (printed.at(-1) === 10 && isSameBytes(printed.subarray(0, -1), source))
  );
}

export const quine: Kind = {
  needsCases: false,
  objectionTo: (shape) =>
    shape.kind === "one" && shape.params.length === 0 && shape.returns.kind === "string"
      ? undefined
      : 'a quine takes nothing and gives text. Remove "params", and write "returns": "string".',
  modes: () => [{}],
  ownSource: {
    suiteFor(suite, source) {
      const signature = suite.signatures[0] as Signature;
      const only = { origin: "fixed" as const, input: [], expected: decodeShowingBytes(source), signature };
      return { ...suite, fixed: [only], random: [], hidden: [] };
    },
    objectionTo(source, { literal } = {}) {
      if (source.length === 0) return "is empty, which a quine must not be";
      if (isLiteral(latin1Of(source), literal)) return ONLY_A_LITERAL;
      return EMBEDS_A_FILE.some((pattern) => pattern.test(latin1Of(source)))
        ? "reads a file as it compiles, which a quine must not do"
        : undefined;
    },
    isGivenBy,
  },
};
