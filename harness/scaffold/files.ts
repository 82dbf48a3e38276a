import { markdownText } from "../text/markdown.ts";

/** Contents by path, with forward slashes. */
export type Files = Record<string, string | Uint8Array>;

export const heading = (title: string) => `# ${markdownText(title)}\n`;

/** `digit-sum` becomes `Digit sum`. */
export function titleFrom(name: string): string {
  return name.replace(/[-_]+/g, " ").replace(/^./, (first) => first.toUpperCase());
}
