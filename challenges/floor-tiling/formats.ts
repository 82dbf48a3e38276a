import type { Formats } from "../../harness/challenge/hooks.ts";

export const standard = "trimmed";

function padded(floor: string): string {
  const rows = floor.split("\n");
  const width = Math.max(...rows.map((row) => row.length));
  return rows.map((row) => row.padEnd(width)).join("\n");
}

const formats: Formats<[floor: string]> = {
  "trimmed-newline": { convert: ([floor]) => [`${floor}\n`] },
  padded: { convert: ([floor]) => [padded(floor)] },
  "padded-newline": { convert: ([floor]) => [`${padded(floor)}\n`] },
};

export default formats;
