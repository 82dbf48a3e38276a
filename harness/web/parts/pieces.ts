// The editor shows text with this file too, so it uses nothing of Node's.
import { diffLines, joined, type Stretch, shortestDiff, trimmed } from "../../text/diff.ts";
import { plural } from "../../text/phrases.ts";
import { changedPieces, type Piece } from "../../text/visible.ts";
import { type Content, html } from "../html.ts";

/** A shorter match between two changes is chance, and only breaks them into crumbs. */
const SHORTEST_MATCH = 2;
/** How many characters of one stretch, and of all of them, an abridged diff shows. */
const [SHOWN_OF_STRETCH, SHOWN_IN_ALL] = [1000, 8000];
/** Marks a unit as a stand-in. No single character ends with it. */
const ESCAPED = "\0\0";

const plainHtml = (pieces: readonly Piece[]): Content =>
  pieces.map(({ text, escaped }) => (escaped ? html`<span class="escape">${text}</span>` : text));

/** Spaces at the end of a line are marked, since nothing after them shows that they are there. */
export const piecesHtml = (pieces: readonly Piece[]): Content =>
  pieces.map((piece, place) => {
    if (piece.escaped) return plainHtml([piece]);
    const parts = piece.text.split(place === pieces.length - 1 ? /(?<! )( +)(?=\n|$)/ : /(?<! )( +)(?=\n)/);
    return parts.map((part, index) => (index % 2 ? html`<span class="spaces">${part}</span>` : part));
  });

/** With a sign for each newline, since every byte counts. */
export const exactHtml = (pieces: readonly Piece[]): Content =>
  pieces.map((piece) =>
    piece.escaped
      ? plainHtml([piece])
      : piece.text
          .split("\n")
          .map((line, index) => [index > 0 && html`<span class="newline"></span>\n`, line]),
  );

function unitsOf(pieces: readonly Piece[]): string[] {
  const units: string[] = [];
  for (const { text, escaped } of pieces) {
    if (escaped) units.push(text + ESCAPED);
    else for (const character of text) units.push(character);
  }
  return units;
}

function piecesOf(units: readonly string[]): Piece[] {
  const pieces: Piece[] = [];
  for (const unit of units) {
    const last = pieces.at(-1);
    if (unit.endsWith(ESCAPED)) pieces.push({ text: unit.slice(0, -ESCAPED.length), escaped: true });
    else if (last && !last.escaped) last.text += unit;
    else pieces.push({ text: unit, escaped: false });
  }
  return pieces;
}

function linesOf(units: string[]): string[][] {
  const lines: string[][] = [[]];
  for (const unit of units) {
    lines.at(-1)?.push(unit);
    if (unit === "\n") lines.push([]);
  }
  return lines;
}

const isSameLine = (a: string[], b: string[]) =>
  a.length === b.length && a.every((unit, at) => unit === b[at]);

/** `otherwise` gives the diff of texts that are too many edits apart. */
function byCharacters(
  before: string[],
  after: string[],
  otherwise?: () => Stretch<string>[],
): Stretch<string>[] {
  const { head, middle, tail } = trimmed(before, after);
  const steps = shortestDiff(middle)?.map((step) =>
    "same" in step && step.same.length < SHORTEST_MATCH ? { before: step.same, after: step.same } : step,
  );
  return !steps && otherwise ? otherwise() : [head, ...(steps ?? [middle]), tail];
}

/** The lines that are the same are found first, and what lies between them is compared alone. */
const byLines = (before: string[], after: string[]) =>
  diffLines(linesOf(before), linesOf(after), isSameLine).flatMap((step): Stretch<string>[] =>
    "same" in step ? [{ same: step.same.flat() }] : byCharacters(step.before.flat(), step.after.flat()),
  );

/** A diff by characters, whose cost is linear in the length of the texts. */
export function diffPieces(before: readonly Piece[], after: readonly Piece[]): Stretch<Piece>[] {
  const [old, fresh] = [unitsOf(before), unitsOf(after)];
  return joined(byCharacters(old, fresh, () => byLines(old, fresh))).map((step) =>
    "same" in step
      ? { same: piecesOf(step.same) }
      : { before: piecesOf(step.before), after: piecesOf(step.after) },
  );
}

const distinct = (pieces: readonly Piece[]) =>
  pieces.flatMap((piece) => (piece.escaped ? piece : changedPieces(piece.text)));

/** Shows the changes of one side, or of both. */
export function diffHtml(stretches: readonly Stretch<Piece>[], only?: "before" | "after"): Content {
  return stretches.map((stretch) =>
    "same" in stretch
      ? (only ? plainHtml : exactHtml)(stretch.same)
      : [
          only !== "after" &&
            stretch.before.length > 0 &&
            html`<del>${exactHtml(distinct(stretch.before))}</del>`,
          only !== "before" &&
            stretch.after.length > 0 &&
            html`<ins>${exactHtml(distinct(stretch.after))}</ins>`,
        ],
  );
}

/** Both ends of a long stretch, with a count of what lies between. */
function abridged(pieces: readonly Piece[], room: number, state: string): Content {
  if (pieces.reduce((sum, { text }) => sum + text.length, 0) <= room) return exactHtml(pieces);
  const units = unitsOf(pieces);
  if (units.length <= 1.5 * room) return exactHtml(pieces);
  const half = Math.floor(room / 2);
  return [
    exactHtml(piecesOf(units.slice(0, half))),
    html`<span class="gap">${plural(units.length - 2 * half, "more character")} ${state}</span>`,
    exactHtml(piecesOf(units.slice(-half))),
  ];
}

/** Every change, in a bounded space: a page holds many diffs of sources of any size. */
export function abridgedDiffHtml(stretches: readonly Stretch<Piece>[]): Content {
  const room = Math.max(40, Math.min(SHOWN_OF_STRETCH, Math.floor(SHOWN_IN_ALL / stretches.length)));
  return stretches.map((stretch) =>
    "same" in stretch
      ? abridged(stretch.same, room, "unchanged")
      : [
          stretch.before.length > 0 &&
            html`<del>${abridged(distinct(stretch.before), room, "removed")}</del>`,
          stretch.after.length > 0 && html`<ins>${abridged(distinct(stretch.after), room, "added")}</ins>`,
        ],
  );
}
