// Colours the source on a page with the editor's modes. It paints ranges, so the text is never touched.
import { type StreamParser, StringStream } from "@codemirror/language";
import { EDITOR_MODES } from "../../languages/editor-modes.ts";
import { all, byId } from "./dom.ts";

const INDENT = 2;
/** A mode may only change its state and not move on, but not for long. */
const MAX_STALLS = 10;
const TONES = Object.entries({
  keyword: /^keyword/,
  string: /^string/,
  number: /^(number|atom|bool)/,
  name: /^(type|property|meta|builtin)/,
  comment: /^comment/,
});

function* tokensOf(text: string, mode: StreamParser<unknown>) {
  const state = mode.startState?.(INDENT) ?? {};
  let offset = 0;
  for (const line of text.split("\n")) {
    const stream = new StringStream(line, INDENT, INDENT);
    for (let stalls = 0; !stream.eol() && stalls < MAX_STALLS; stream.start = stream.pos) {
      const style = mode.token(stream, state) ?? "";
      stalls = stream.pos > stream.start ? 0 : stalls + 1;
      const tone = TONES.find(([, pattern]) => pattern.test(style))?.[0];
      if (tone) yield { tone, from: offset + stream.start, to: offset + Math.min(stream.pos, line.length) };
    }
    offset += line.length + 1;
  }
}

/** Gives the text node and the place in it for each offset, asked in rising order. */
function locator(block: HTMLElement): (offset: number) => [Node, number] {
  const walker = document.createTreeWalker(block, NodeFilter.SHOW_TEXT);
  let [node, start] = [walker.nextNode() as Text, 0];
  return (offset) => {
    while (offset > start + node.length) [start, node] = [start + node.length, walker.nextNode() as Text];
    return [node, offset - start];
  };
}

function paint(): void {
  const highlights = new Map(TONES.map(([tone]) => [tone, new Highlight()]));
  for (const [tone, highlight] of highlights) CSS.highlights.set(tone, highlight);
  for (const block of all("pre[data-syntax]")) {
    const mode = EDITOR_MODES.get(block.dataset.syntax ?? "");
    if (!mode) continue;
    const locate = locator(block);
    for (const { tone, from, to } of tokensOf(block.textContent ?? "", mode)) {
      const [[startContainer, startOffset], [endContainer, endOffset]] = [locate(from), locate(to)];
      highlights.get(tone)?.add(new StaticRange({ startContainer, startOffset, endContainer, endOffset }));
    }
  }
}

if ("highlights" in CSS) {
  paint();
  for (const fragment of all("[data-live]", byId("main")))
    new MutationObserver(paint).observe(fragment, { childList: true });
}
