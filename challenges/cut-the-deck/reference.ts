/** It gives the answers, and would not survive a cut. */
export default function riffle(deck: string): string {
  const half = deck.length / 2;
  return [...deck.slice(0, half)].map((card, place) => card + deck.charAt(half + place)).join("");
}
