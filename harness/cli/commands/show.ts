import type { Description, Example } from "../../challenge/describe.ts";
import type { Shape } from "../../challenge/shape.ts";
import { openContest } from "../../contest/contest.ts";
import type { Value } from "../../model/type.ts";
import { show } from "../../operations/challenges.ts";
import { exampleTexts } from "../../present/example-text.ts";
import { outcomesText } from "../../present/outcomes-text.ts";
import { rulesInWords } from "../../present/rules-wording.ts";
import { scoreRules } from "../../present/score-wording.ts";
import { withoutFrontMatter } from "../../text/markdown.ts";
import { clip, grouped } from "../../text/phrases.ts";
import { visible, visibleLine } from "../../text/visible.ts";
import { CHALLENGE, command, required, text } from "../command.ts";
import { describedShape } from "../described-shape.ts";
import { field } from "../failure-report.ts";
import { remoteFor, SERVER_OPTIONS } from "../server-option.ts";
import { color, print, printJson } from "../terminal.ts";

function exampleLine(example: Example, { params, manyAnswers }: Description, shape: Shape): string {
  const { expected, error } = example;
  const texts = exampleTexts(example, shape);
  const given = params ? `(${texts.input.join()})` : texts.input.join();
  if (example.outcomes !== undefined) {
    const write = (value: Value) => clip(exampleTexts({ ...example, expected: value }, shape).expected, 60);
    const { label, items } = outcomesText(example.outcomes, write);
    return visibleLine(`${clip(given, 200)} -> ${label} ${items.join(", ")}`);
  }
  const answer = error ? "an error" : `${manyAnswers ? "e.g. " : ""}${clip(texts.expected, 200)}`;
  // With a checker, a case need not have an answer.
  const hasAnswer = error || expected !== null || !manyAnswers;
  return visibleLine(clip(given, 200) + (hasAnswer ? ` -> ${answer}` : ""));
}

function descriptionText(description: Description): string {
  const { spec, title, signatures, examples, formats, par, records, limits, source, opens, closes } =
    description;
  const { difficulty, weight, languages, tags } = description;
  const shape = describedShape(description);
  const published = Object.entries(records).map(([language, bytes]) => `${bytes} bytes in ${language}`);
  const facts: [string, (string | false | null | undefined)[]][] = [
    ["signature", signatures],
    ["rules", rulesInWords(description, shape)],
    ["score", scoreRules(description)],
    ["languages", [languages?.join(", ")]],
    ["level", [difficulty]],
    ["tags", [tags.join(", ")]],
    ["weight", [weight !== 1 && `points are multiplied by ${weight}`]],
    ["formats", [formats.length > 1 && formats.join(", ")]],
    ["par", [par !== null && `${grouped(par)} bytes`]],
    ["records", published],
    [
      "limits",
      [
        Object.entries(limits)
          .map((limit) => limit.join(" "))
          .join(", "),
      ],
    ],
    ["opens", [opens]],
    ["closes", [closes]],
    ["source", [source]],
  ];
  const body = visible(withoutFrontMatter(spec).replaceAll("\t", "    ").trim() || `# ${title}`).replace(
    /^#+ .*/gm,
    (line) => color.bold(line),
  );
  return [
    body,
    "",
    ...field(
      "examples",
      examples.map((example) => exampleLine(example, description, shape)),
    ),
    ...facts.flatMap(([label, lines]) =>
      field(
        label,
        lines.flatMap((line) => (line ? [visibleLine(line)] : [])),
      ),
    ),
  ].join("\n");
}

export default command(
  "show <id>",
  "Show a challenge with its examples, par and records",
  (parser) =>
    parser.positional("id", required(CHALLENGE)).options({
      lang: text("Add how to answer in this language, and a starter"),
      server: SERVER_OPTIONS.server,
    }),
  async (args) => {
    const remote = await remoteFor(args);
    const description = await (remote?.show(args.id) ?? show(openContest(args.root), args.id));
    if (args.lang === undefined)
      return args.json ? printJson(description) : print(descriptionText(description));
    const { howToAt, howToIn, howToLines } = await import("../how-to.ts");
    const howTo = await (remote
      ? howToAt(args.lang, description, remote)
      : howToIn(args.lang, description, openContest(args.root)));
    if (args.json) printJson({ ...description, howTo });
    else print([descriptionText(description), ...howToLines(howTo)].join("\n"));
  },
);
