import { distance } from "fastest-levenshtein";

/** A question to append to a message, or nothing when no name is near. */
export function didYouMean(typed: string, names: Iterable<string>): string {
  const wanted = typed.toLowerCase().slice(0, 100);
  const [nearest] = [...names]
    .map((name) => {
      const edits = distance(wanted, name.toLowerCase());
      const isPart = wanted.length >= 3 && name.toLowerCase().includes(wanted);
      return { name, edits: isPart ? Math.min(edits, 1) : edits };
    })
    .filter(({ edits }) => edits <= Math.min(3, Math.ceil(wanted.length / 3)))
    .sort((a, b) => a.edits - b.edits);
  return nearest ? ` Did you mean "${nearest.name}"?` : "";
}
