import { fromLatin1, latin1Of, utf8 } from "../../text/utf8.ts";
import { argumentsAsLists } from "../as-lists.ts";
import { bytesOf } from "../bytes.ts";
import type { Convention, Input } from "../convention.ts";
import { isScalar, itemType, partsOf, type Type, type Value, withoutNull } from "../type.ts";
import { type LiteralSyntax, literals } from "./literal.ts";

export interface ProgramInput {
  stdin: string;
  argv: string[];
  /** `stdin` has a character for each byte, and is not text. */
  isBinary?: boolean;
}

export const stdinOf = ({ stdin, isBinary }: ProgramInput) => (isBinary ? fromLatin1(stdin) : stdin);

/** The place of the argument that a program reads raw, or -1. Only the end of stdin can mark its end, so there is one at most. */
export const rawPlaceIn = (types: readonly Type[]) => types.findLastIndex(({ kind }) => kind === "bytes");

export interface ProgramSyntax extends LiteralSyntax {
  /** The tool evaluates each command-line argument, so the text 12 must be quoted to stay text. */
  evaluatesArguments?: boolean;
}

interface Arguments {
  args: readonly Value[];
  types: readonly Type[];
}

export const isFlatList = (type: Type) =>
  (type.kind === "list" || type.kind === "tuple") && partsOf(type).every(isScalar);

/** Each argument as text with no quotes. A list that is spread gives a word for each item. */
function wordsOf({ args, types }: Arguments, lists: Convention["lists"], numbers: LiteralSyntax): string[] {
  return args.flatMap((value, index) => {
    const type = types[index] as Type;
    if (typeof value === "boolean") return String(Number(value));
    if (typeof value === "string" && withoutNull(type).kind === "string") return value;
    if (!lists || !Array.isArray(value) || !isFlatList(type)) return literals([value], [type], numbers);
    const items = { args: value, types: value.map((_, place) => itemType(type, place) as Type) };
    const words = wordsOf(items, undefined, numbers);
    return lists === "spread" ? words : words.join(lists === "lines" ? "\n" : " ");
  });
}

/** The lines of stdin, or the arguments, that hold one case. */
function piecesOf({ input, lists }: Convention, given: Arguments, numbers: ProgramSyntax): string[] {
  if (input === "stdin-literals" || (input === "argv" && !lists && numbers.evaluatesArguments))
    return literals(given.args, given.types, numbers);
  if (input === "stdin-json") return [`[${literals(given.args, given.types, numbers).join()}]`];
  const words = wordsOf(given, lists, numbers);
  return input === "stdin-spaces" ? [words.join(" ")] : words;
}

function deliver({ input, newline = true }: Convention, pieces: string[]): ProgramInput {
  // An argument cannot hold a NUL.
  if (input === "argv") return { stdin: "", argv: pieces.map((piece) => piece.replaceAll("\0", "")) };
  return { stdin: pieces.join("\n") + (newline && pieces.length > 0 ? "\n" : ""), argv: [] };
}

/** A case as a program gets it. `numbers` is how the language reads numbers, where that is not as in JSON. */
export function programInput(
  input: Input | undefined,
  newline: boolean,
  given: Arguments,
  numbers: ProgramSyntax = {},
  lists?: Convention["lists"],
): ProgramInput {
  const raw = rawPlaceIn(given.types);
  const rest = raw < 0 ? given : { args: given.args.toSpliced(raw, 1), types: given.types.toSpliced(raw, 1) };
  const pieces =
    input && rest.args.length > 0 ? piecesOf({ input, lists }, argumentsAsLists(rest), numbers) : [];
  if (raw < 0) return deliver({ input, newline }, pieces);
  const { stdin, argv } = deliver({ input }, pieces);
  return {
    stdin: latin1Of(utf8(stdin)) + latin1Of(bytesOf(given.args[raw] as string)),
    argv,
    isBinary: true,
  };
}

/** Many cases at once: an argument or a line for each, with spaces between its values. */
export function joinedInput(
  convention: Convention,
  cases: Arguments[],
  numbers: ProgramSyntax = {},
): ProgramInput {
  return deliver(
    convention,
    cases.map((given) => piecesOf(convention, given, numbers).join(" ")),
  );
}
