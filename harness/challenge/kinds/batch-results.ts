// Cuts what a batch's program printed into the results of its cases.
import { withoutLeadingNewline } from "../../model/codec/reading.ts";
import type { Value } from "../../model/type.ts";
import { fromLatin1, latin1Of, utf8 } from "../../text/utf8.ts";
import type { Case } from "../cases.ts";
import type { Given, KindRules, Share } from "./kind.ts";

const isBlank = (piece: string | undefined) => piece !== undefined && /^[ \t\r\n]*$/.test(piece);

/** Cuts text at each separator. The parts and the separators take turns, so that joining them gives the text again. */
function cutterFor({ separator = "\n", io }: KindRules): (text: string) => string[] {
  const literal = latin1Of(utf8(separator)).replace(/[^\w\n]/g, "\\$&");
  // Spaces at the end of a line do not count, so a line of spaces is a blank line.
  const pattern = io === "strict" ? literal : literal.replace(/(?<=\n)\n/g, "[ \\t\\r]*\n");
  const captured = new RegExp(`(${pattern})`);
  return (text) => text.split(captured);
}

/** How many parts there are among parts and separators. */
const countOf = (cut: readonly string[]) => (cut.length + 1) / 2;

/** How many blank parts there are before the first one with text. */
function leadingBlanks(cut: readonly string[]): number {
  let count = 0;
  while (isBlank(cut[2 * count])) count++;
  return count;
}

/**
 * Text takes as many parts as its expected answer has, and empty text may take none. A list takes one part, or one for each
 * item if there are parts to spare. Whatever is left over belongs to the last case, and spoils it.
 */
export function resultsIn(given: Given, run: readonly Case[], rules: KindRules): Share[][] {
  const cutUp = cutterFor(rules);
  const printed = "printed" in given ? latin1Of(given.printed) : "";
  const text = withoutLeadingNewline(printed, { io: rules.io, expected: run[0]?.expected });
  const cut = cutUp(text);
  const hasSpareParts = countOf(cutUp(text.trimEnd())) > run.length;
  const cutAnswer = (answer: string) => cutUp(latin1Of(utf8(answer.replace(/\n$/, ""))));

  const partsFor = (expected: Value | undefined, later: readonly Case[], place: number): number => {
    if (Array.isArray(expected) && hasSpareParts) return Math.max(1, expected.length);
    if (typeof expected !== "string") return 1;
    if (expected !== "") return countOf(cutAnswer(expected));
    // A blank part here is this result, unless the next one starts with it.
    const next = later.find((item) => item.expected !== "")?.expected;
    const ofNext = typeof next === "string" ? leadingBlanks(cutAnswer(next)) : 0;
    return Number(leadingBlanks(cut.slice(place, place + 2 * ofNext + 1)) > ofNext);
  };

  let place = 0;
  return run.map((item, index) => {
    const later = run.slice(index + 1);
    const end = later.length === 0 ? cut.length + 1 : place + 2 * partsFor(item.expected, later, place);
    const own = cut.slice(place, Math.max(place, end - 1)).join("");
    // A result that a separator follows has ended its line.
    const ending = end > place && end < cut.length ? "\n" : "";
    place = end;
    return [{ item, given: { printed: fromLatin1(own + ending) } }];
  });
}
