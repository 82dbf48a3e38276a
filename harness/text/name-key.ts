/** The same for the ways in which people write one name: `Pascal’s Triangle`, `pascals-triangle` and `PascalsTriangle`. */
export const nameKey = (name: string): string =>
  name
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}\p{Sm}#]/gu, "");
