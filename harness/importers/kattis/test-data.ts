import { realpathSync, statSync } from "node:fs";
import * as v from "valibot";
import type { Tolerance } from "../../challenge/compare.ts";
import { InputError } from "../../errors.ts";
import { MAX_JSON_BYTES } from "../../files/json.ts";
import { validate } from "../../files/schema.ts";
import type { Metadata } from "./metadata.ts";
import type { Package } from "./package.ts";
import { rulesFrom, wordsSchema } from "./validator-flags.ts";
import { parseYaml } from "./yaml-file.ts";

export interface TestCase {
  input: [string];
  expected: string;
  note: string;
  rules: Tolerance;
  validatorArgs: string[];
}

/** What a case takes from the nearest file that sets it. */
interface Settings {
  rules: Tolerance;
  validatorArgs: string[];
  args: string[];
}

const GROUP_FILES = ["testdata.yaml", "test_group.yaml"];
// Leaves room for the keys and the note around each case.
const CASE_OVERHEAD = 512;

const schema = v.object({
  output_validator_flags: v.nullish(wordsSchema),
  output_validator_args: v.nullish(wordsSchema),
  args: v.nullish(wordsSchema),
});

/** Reads the cases under data/sample or data/secret, through all their groups. */
export class TestData {
  private room = MAX_JSON_BYTES;

  private constructor(
    private readonly problem: Package,
    private readonly metadata: Metadata,
  ) {}

  static read(problem: Package, metadata: Metadata, part: "sample" | "secret"): TestCase[] {
    const data = new TestData(problem, metadata);
    const { rules, validatorArgs } = metadata;
    return data.casesIn(`data/${part}`, data.groupSettings("data", { rules, validatorArgs, args: [] }), []);
  }

  private settingsFrom(path: string, inherited: Settings): Settings {
    const { problem, metadata } = this;
    if (!problem.has(path)) return inherited;
    const file = parseYaml(metadata.constants.fill(problem.text(path)), problem.label(path));
    const written = validate(file, schema);
    const key = written.output_validator_args ? "output_validator_args" : "output_validator_flags";
    const words = written[key];
    const own = words && file.within([key], () => rulesFrom(words, metadata.validator !== undefined));
    return {
      rules: own ? { ...metadata.rules, ...own } : inherited.rules,
      validatorArgs: words ? [...metadata.validatorArgs, ...words] : inherited.validatorArgs,
      args: written.args ?? inherited.args,
    };
  }

  private groupSettings(folder: string, inherited: Settings): Settings {
    return GROUP_FILES.reduce(
      (settings, name) => this.settingsFrom(`${folder}/${name}`, settings),
      inherited,
    );
  }

  private leaveOut(name: string, reason: string): [] {
    const line = `The case ${name}: ${reason}.`;
    this.problem.notCarried.push(line);
    this.problem.casesLeftOut.push(line);
    return [];
  }

  private caseNamed(name: string, inherited: Settings): TestCase[] {
    const { problem } = this;
    const [input, answer] = [`${name}.in`, `${name}.ans`];
    const missing = [input, answer].find((path) => !problem.has(path));
    if (missing)
      throw new InputError(
        `${problem.label(missing)}: no such file. Each case needs an .in and an .ans; add it.`,
      );
    const { rules, validatorArgs, args } = this.settingsFrom(`${name}.yaml`, inherited);
    if (args.length > 0) return this.leaveOut(name, "it needs command-line arguments");
    if (problem.has(`${name}.files`)) return this.leaveOut(name, "it needs files beside the program");
    const tooLarge = `it would take the cases past ${MAX_JSON_BYTES / 1024 ** 2} MiB`;
    if ([input, answer].some((path) => statSync(problem.locate(path)).size > this.room))
      return this.leaveOut(name, tooLarge);
    // The judge gives a program its final newline back.
    const [text = "", expected = ""] = [input, answer].map((path) => problem.text(path).replace(/\n$/, ""));
    const bytes = Buffer.byteLength(JSON.stringify([text, expected, name])) + CASE_OVERHEAD;
    if (bytes > this.room) return this.leaveOut(name, tooLarge);
    this.room -= bytes;
    return [{ input: [text], expected, note: name.slice("data/".length), rules, validatorArgs }];
  }

  private casesIn(folder: string, inherited: Settings, above: string[]): TestCase[] {
    const { problem } = this;
    if (!problem.has(folder)) return [];
    const real = realpathSync(problem.locate(folder));
    if (above.includes(real))
      throw new InputError(`${problem.label(folder)}: this link makes a loop. Remove it.`);
    const settings = this.groupSettings(folder, inherited);
    const seen = new Set<string>();
    return problem.names(folder).flatMap((entry) => {
      const path = `${folder}/${entry}`;
      if (problem.isFolder(path))
        return entry.endsWith(".files") ? [] : this.casesIn(path, settings, [...above, real]);
      const name = /^(.*)\.(in|ans)$/i.exec(path)?.[1];
      if (name === undefined || seen.has(name)) return [];
      seen.add(name);
      return this.caseNamed(name, settings);
    });
  }
}
