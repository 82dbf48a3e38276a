import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../../errors.ts";
import { readJson } from "../../files/json.ts";
import { typeText } from "../../model/type.ts";
import { titleFrom } from "../../scaffold/files.ts";
import { didYouMean } from "../../text/suggest.ts";
import type { ImportOptions } from "../imported.ts";
import { type Imported, NO_STATEMENT } from "../imported.ts";
import { isFolder, ownName, readText } from "../source-files.ts";
import { withAdmonitionsQuoted } from "./admonitions.ts";
import { readCanonicalData, type Test } from "./canonical-data.ts";
import { needsExactSpace, toleranceFor } from "./comparison.ts";
import { inferProperty, type Property } from "./property.ts";

function readBeside(file: string, name: string): string {
  const path = join(file, "..", name);
  return existsSync(path) ? readText(path).trim() : "";
}

/** metadata.toml is a flat list of one-line strings. */
function metadataBeside(file: string): Map<string, string> {
  const lines = readBeside(file, "metadata.toml").matchAll(/^(\w+)\s*=\s*(?:"((?:[^"\\]|\\.)*)"|'(.*)')/gm);
  return new Map(
    [...lines].map(([, key = "", basic, raw = ""]) => [key, basic?.replace(/\\(["\\])/g, "$1") ?? raw]),
  );
}

function statementBeside(file: string): string {
  const parts = ["introduction.md", "instructions.md"].map((name) => readBeside(file, name));
  const texts = parts.some(Boolean) ? parts : [readBeside(file, "description.md")];
  return texts
    .map((text) => withAdmonitionsQuoted(text.replace(/^# /, "## ")))
    .join("\n\n")
    .trim();
}

const signatureOf = ({ params, returns }: Property) => ({
  params: params.map(({ name, type }) => ({ name, type: typeText(type) })),
  returns: typeText(returns),
});

const callsOf = ({ name, cases }: Property) =>
  cases.map(({ input, ...rest }) => ({ call: `${name}(${JSON.stringify(input).slice(1, -1)})`, ...rest }));

/** An exercise's canonical-data.json, or its folder. Several properties become several named functions. */
export function importExercism(path: string, { property: only }: ImportOptions): Imported {
  const file = isFolder(path) ? join(path, "canonical-data.json") : path;
  const { tests, replaced, ...data } = readCanonicalData(readJson(file));
  const exercise = data.exercise || ownName(file, "canonical-data.json");
  const names = [...new Set(tests.map(({ property }) => property))];
  if (only !== undefined && !names.includes(only)) {
    const advice = didYouMean(only, names) || ` Use one of: ${names.join(", ")}.`;
    throw new InputError(`${file}: no test has the property "${only}".${advice}`);
  }
  const notCarried: string[] = [];
  const leaveOut = ({ label }: Test, reason: string) => void notCarried.push(`"${label}": ${reason}.`);
  const properties = (only === undefined ? names : [only]).flatMap((name) => {
    const own = tests.filter(({ property }) => property === name);
    return inferProperty(name, own, leaveOut) ?? [];
  });
  const [first] = properties;
  if (!first) {
    const cause = notCarried[0] ?? "Each is reimplemented.";
    throw new InputError(
      `${file}: no test can be carried over. ${cause} Write this challenge with golf new.`,
    );
  }
  const casesLeftOut = notCarried.length;
  for (const test of replaced) leaveOut(test, "another test reimplements it");
  for (const name of names)
    if (only !== undefined && name !== only)
      notCarried.push(`The property ${name}: --property chose ${only}.`);
  const results = properties.flatMap(({ cases }) =>
    cases.flatMap((item) => ("expected" in item ? [item.expected] : [])),
  );
  const compare = toleranceFor(results);
  if (compare)
    notCarried.push(`The data gives no tolerance. Floats may be off by ${compare.absolute}; see "compare".`);
  const statement = statementBeside(file);
  if (!statement) notCarried.push("No description.md or instructions.md is beside the file. Write spec.md.");
  const metadata = metadataBeside(file);
  const credits = [`Exercism's ${exercise}`, metadata.get("source"), metadata.get("source_url")];
  const isSingle = properties.length === 1;
  const functions = properties.map((property) => ({ name: property.name, ...signatureOf(property) }));
  return {
    name: exercise,
    definition: {
      title: metadata.get("title") || titleFrom(exercise),
      source: credits.filter(Boolean).join("; "),
      ...(isSingle ? signatureOf(first) : { functions }),
      compare,
      io: needsExactSpace(results) ? "strict" : undefined,
    },
    statement: statement || NO_STATEMENT,
    cases: isSingle ? first.cases : properties.flatMap(callsOf),
    hidden: [],
    notCarried,
    casesLeftOut,
  };
}
