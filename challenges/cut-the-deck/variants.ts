import type { Variant } from "../../harness/challenge/hooks.ts";

export default function variants(source: string): Variant[] {
  const characters = [...source];
  const firstHalf = characters.splice(0, Math.floor(characters.length / 2));
  return [{ source: [...characters, ...firstHalf].join(""), note: "cut" }];
}
