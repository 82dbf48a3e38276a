import { expect, test } from "vitest";
import { decodeEntities } from "./html.ts";

test.each([
  ["&lt;&#9;&#x1F600;&rarr;", "<\t😀→"],
  ["&times;&lambda;&iota;", "×λι"],
  ["a&nbsp;b&#160;", "a b\u00a0"],
  ["&amp;nbsp; &amp;lt;", "&nbsp; &lt;"],
  ["a&lt b&copy&x;&constructor;", "a&lt b&copy&x;&constructor;"],
])("%s is read as %j", (html, text) => {
  expect(decodeEntities(html)).toBe(text);
});
