import { expect, test } from "vitest";
import { markdownFromLatex } from "./latex.ts";

test.for([
  ["\\textbf{Two} ``words'' % an aside", '**Two** "words"'],
  ["50\\% of $a--b \\le 10^9$", "50\\% of $a--b \\le 10^9$"],
  ["Print \\texttt{--no\\_way} or \\verb|50%|", "Print `--no_way` or `50%`"],
  ["\\begin{itemize}\n    \\item One\n    \\item Two\n\\end{itemize}", "- One\n- Two"],
  ["\\begin{verbatim}\n  a % ~b\n\\end{verbatim}", "```\n  a % ~b\n```"],
  ["\\[x\\] and \\(y\\)", "$$x$$ and $y$"],
])("%j", ([latex, markdown]) => {
  expect(markdownFromLatex(latex)).toEqual({ markdown, unconverted: [] });
});

test("what it does not know stays, and is named", () => {
  const latex = "\\begin{tabular}{l}\\hline\\end{tabular}";
  expect(markdownFromLatex(latex)).toEqual({ markdown: latex, unconverted: ["\\begin{tabular}", "\\hline"] });
});
