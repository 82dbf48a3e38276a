const NO_FLAG = "    ";

export default function bunting(message: string): string {
  const row = (drawFlag: (character: string) => string) =>
    [...message]
      .map((character) => (character === " " ? NO_FLAG : drawFlag(character)))
      .join("")
      .trimEnd();
  const rope = `${"+---".repeat(message.length)}+`;
  return [rope, row((character) => ` \\${character}/`), row(() => "  V ")].join("\n");
}
