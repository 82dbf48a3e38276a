import type { Variant } from "../../harness/challenge/hooks.ts";

const TASTY = /[\d"'`]/;

export default function variants(source: string): Variant[] {
  const characters = [...source];
  return characters.flatMap((eaten, place) =>
    TASTY.test(eaten)
      ? {
          source: characters.toSpliced(place, 1).join(""),
          note: `without the ${eaten} at character ${place + 1}`,
        }
      : [],
  );
}
