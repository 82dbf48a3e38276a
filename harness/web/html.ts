// The browser's scripts render with this file too, so it uses nothing of Node's.
import { html as escapingTemplate, raw } from "hono/html";
import type { HtmlEscapedString } from "hono/utils/html";

export type Html = HtmlEscapedString;
export type Content = Html | string | number | boolean | null | undefined | readonly Content[];

/** Escapes every string put into it. Hono's own type allows for promises, which `Content` rules out. */
export const html = escapingTemplate as (strings: TemplateStringsArray, ...values: Content[]) => Html;

export const trusted = (markup: string): Html => raw(markup);
