import { InputError } from "../../errors.ts";
import { nameKey } from "../../text/name-key.ts";
import { didYouMean } from "../../text/suggest.ts";
import type { Found, Imported, ImportOptions, WrittenDefinition } from "../imported.ts";
import { type Answers, answersOf } from "./answers.ts";
import { Clone } from "./clone.ts";
import { rulesOf } from "./comparison.ts";
import { type Hole, readHoles } from "./holes.ts";
import { creditFor, descriptionOf } from "./statement.ts";

/** How code.golf runs every hole. Standard `io` trims whitespace exactly as it does. */
const SITE_SETTINGS = {
  io: "standard",
  dialects: ["tcc"],
  defaultFlags: { perl: "-E", sed: "-E" },
  limits: { outputKiB: 128 },
} satisfies Partial<WrittenDefinition>;

const SITE_RULES =
  "As on code.golf, C is compiled by tcc, and Perl and sed run with `-E`. Unlike there, PHP needs its last semicolon.";
const QUINE_RULE =
  "Here a quine may print one more newline than its source has, which code.golf does not allow.";

/** A challenge's id is ASCII, so π goes by its alias, `pi`. */
const asciiName = ({ slug, aliases }: Hole) =>
  /^[a-z\d]/.test(slug.normalize("NFD")) ? slug : (aliases?.[0] ?? slug);

function taskOf(answers: Exclude<Answers, { kind: "left" }>) {
  if (answers.kind === "quine") return { keys: { kind: answers.kind, params: [] }, cases: [] };
  if (answers.kind === "stored")
    return { keys: { params: [] }, cases: [{ input: [], expected: answers.answer }] };
  const { accepted, separator } = answers;
  return {
    keys: {
      kind: "batch" as const,
      params: [{ name: "argument", type: "string" }],
      separator: separator === "\n" ? undefined : separator,
    },
    cases: [...accepted].map(([input, [expected = ""]]) => ({ input: [input], expected })),
  };
}

async function importHole(clone: Clone, hole: Hole, answers: Answers): Promise<Imported> {
  if (answers.kind === "left")
    throw new InputError(`${hole.name} cannot be imported, since ${answers.reason}. Choose another hole.`);
  const { keys, cases } = taskOf(answers);
  const rules = rulesOf(hole, answers);
  const { line, markdown, licence } = creditFor(clone, hole);
  const quineRule = answers.kind === "quine" ? [QUINE_RULE] : [];
  const paragraphs = [
    ...(await descriptionOf(clone, hole, answers.kind === "stored" ? answers.answer : undefined)),
    [...rules.sentences, ...quineRule, SITE_RULES].join(" "),
    markdown,
  ];
  const tags = ["code.golf", hole.category?.toLowerCase(), hole.experiment && "experimental"];
  return {
    name: asciiName(hole),
    definition: {
      title: hole.name,
      source: line,
      tags: tags.flatMap((tag) => tag || []),
      ...keys,
      returns: "string",
      compare: rules.compare,
      ...SITE_SETTINGS,
    },
    statement: paragraphs.filter(Boolean).join("\n\n"),
    cases,
    hidden: [],
    files: { ...rules.files, ...(licence && { LICENSE: licence }) },
    notCarried: [
      ...quineRule,
      ...(licence ? [] : ["The clone has no LICENSE. Ask its owner before you publish it."]),
    ],
    casesLeftOut: 0,
  };
}

/** The hole that `hole` names: by its title, its id, or another name that the site has for it. */
export async function importCodeGolf(path: string, { hole: wanted }: ImportOptions): Promise<Imported> {
  if (wanted === undefined) throw new InputError("Name a hole with --hole, or take every one with --all.");
  const clone = new Clone(path);
  const holes = await readHoles(clone);
  const hole = holes.find(({ name, aliases = [], redirects = [] }) =>
    [name, ...aliases, ...redirects].map(nameKey).includes(nameKey(wanted)),
  );
  if (hole) return importHole(clone, hole, answersOf(clone, hole));
  const advice = didYouMean(wanted, holes.map(asciiName)) || " Use its name on code.golf, such as fizz-buzz.";
  throw new InputError(`${path}: there is no hole "${wanted}".${advice}`);
}

export async function holesIn(path: string): Promise<Found> {
  const clone = new Clone(path);
  const found: Required<Found> = { sources: [], left: [] };
  for (const hole of await readHoles(clone)) {
    const id = asciiName(hole);
    try {
      const answers = answersOf(clone, hole);
      if (answers.kind === "left") found.left.push({ id, title: hole.name, reason: answers.reason });
      else found.sources.push({ path: id, read: () => importHole(clone, hole, answers) });
    } catch (error) {
      // A file that cannot be read fails its own hole alone.
      found.sources.push({ path: id, read: () => Promise.reject(error) });
    }
  }
  return found;
}
