// The characters of a code page that a keyboard lacks, as buttons.
import type { CodePage } from "../../languages/code-pages.ts";
import { html } from "../html.ts";
import { all, byId, setMarkup } from "./dom.ts";

const isTypedOrUnseen = (character: string) => /[ -~\p{C}\p{Z}]/u.test(character);

export function showPalette(page: CodePage | undefined): void {
  const shown = [...new Set(page?.characters ?? "")].filter((character) => !isTypedOrUnseen(character));
  // Only one is a stop for Tab, and the arrow keys reach the rest.
  const buttons = shown.map(
    (character, index) => html`<button type="button" tabindex="${index ? -1 : 0}">${character}</button>`,
  );
  setMarkup(byId("palette"), html`${buttons}`);
  byId("palette").hidden = shown.length === 0;
}

function moveFocus(event: KeyboardEvent): void {
  const buttons = all("#palette button");
  const columns = buttons.filter(({ offsetTop }) => offsetTop === buttons[0]?.offsetTop).length;
  const steps: Record<string, number> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
  };
  const step = steps[event.key];
  const next = step && buttons[buttons.indexOf(event.target as HTMLElement) + step];
  if (!next) return;
  event.preventDefault();
  for (const button of buttons) button.tabIndex = button === next ? 0 : -1;
  next.focus();
}

export function onPalettePick(insert: (character: string) => void): void {
  const palette = byId("palette");
  palette.addEventListener("keydown", moveFocus);
  // The editor keeps the focus, so that typing can go on.
  palette.addEventListener("mousedown", (event) => event.preventDefault());
  palette.addEventListener("click", ({ target }) => {
    if (target instanceof HTMLButtonElement) insert(target.textContent ?? "");
  });
}
