import { html } from "../html.ts";

export const utcText = (time: number | string) =>
  `${new Date(time).toISOString().slice(0, 16).replace("T", " ")} UTC`;

/** The browser rewrites it: as a local date, as a time ago, or as a running countdown. */
export const moment = (time: number | string, form: "date" | "ago" | "countdown" = "date") =>
  html`<time datetime="${new Date(time).toISOString()}" data-form="${form}">${utcText(time)}</time>`;
