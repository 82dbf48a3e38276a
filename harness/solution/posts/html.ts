// The web editor reads posts with this folder too, so it uses nothing of Node's.
import { decodeHTMLStrict } from "entities/decode";

/**
 * An entity needs its semicolon, since code such as `a&lt` is often left unescaped.
 * A browser gives a run of spaces as &nbsp;, and nobody means that character by it.
 */
export const decodeEntities = (html: string) => decodeHTMLStrict(html.replaceAll("&nbsp;", " "));

// Only tags that posts use: people leave the < of code unescaped, as in a<b or <stdio.h>.
// The count of attributes is bounded, since a search could start again inside each.
const TAG =
  /<\/?(?:a|b|i|u|em|strong|code|kbd|span|sup|sub|small|div|p)(?:\s+[\w-]+=(?:"[^"]*"|'[^']*')){0,16}\s*\/?>/gi;

export const textOfHtml = (html: string) =>
  decodeEntities(html.replace(/<br\s*\/?>/gi, "\n").replace(TAG, ""));
