import { expect, test } from "vitest";
import { fillTemplate } from "./go-template.ts";
import { htmlToMarkdown } from "./html-to-markdown.ts";

const DATA = { Name: "Odd", Rows: [{ Value: ["a", "b"] }, { Value: ["c", "d"] }] };

test.for([
  ['{{ if eq .Name "Even" }}1{{ else if hasPrefix .Name "O" }}2{{ else }}3{{ end }}', "2"],
  ['{{ if or (eq .Name "a)")\n (not (ne .Name "Odd")) }}yes{{ end }}', "yes"],
  ["a \n{{- .Name -}}\n b{{/* c */}}", "aOddb"],
  ["{{ range .Rows }}<{{ index .Value 1 }}>{{ end }}", "<b><d>"],
])("the template %j gives %j", ([template, text]) => {
  expect(fillTemplate(template, DATA)).toBe(text);
});

test.for(["{{ len .Name }}", "{{ .constructor }}", "{{ if .Name }}", "{{ end }}", "{{ .Rows }}"])(
  "the template %j is refused",
  (template) => {
    expect(() => fillTemplate(template, DATA)).toThrow("golf cannot fill in");
  },
);

test.for([
  ["<p>2<sup>10</sup>, a<sub>n+1</sub>, 2<sup>k+1</sup>, 3<sup>rd</sup>", "2¹⁰, aₙ₊₁, 2^(k+1), 3rd"],
  ["<p>$1 * &lt;b&gt; <code><b>x</b>_1</code>", "\\$1 \\* \\<b> `x_1`"],
  ["<pre>\n  a\n\n<b>```</b>\n</pre>", "````\n  a\n\n```\n````"],
  ["<a href=pi>π</a> <a href=javascript:x>y</a><script>z</script>", "[π](https://code.golf/pi) y"],
  ["<table><tr><th>a<th>b<tr><td><pre>|</pre></table>", "| a | b |\n| --- | --- |\n| `\\|` |  |"],
  ["<div><pre>:o</pre>oh</div><div><pre>:x</pre>no</div>", "- `:o` oh\n- `:x` no"],
])("%j becomes %j", async ([html, markdown]) => {
  expect(await htmlToMarkdown(html)).toBe(markdown);
});
