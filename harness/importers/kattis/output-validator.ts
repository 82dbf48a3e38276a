// A custom output validator becomes check.py, which holds its files and speaks its protocol.

import { createHash } from "node:crypto";
import type { CheckerSource } from "../imported.ts";
import adapter from "./check.py?raw";
import type { Constants } from "./constants.ts";
import { endingOf, PYTHON_2 } from "./languages.ts";
import type { Package } from "./package.ts";
import { readProgram, type Sources } from "./program.ts";
import type { TestCase } from "./test-data.ts";

/** As Python expressions. */
interface Commands {
  build: string;
  run: string;
  /** The checker starts a Python validator with its own interpreter, so it is in the same Python. */
  isPython2?: boolean;
}

/** Python 2 reads JSON's escapes only after a `u`. */
const textLiteral = (text: string) => `${/^[ -~]*$/.test(text) ? "" : "u"}${JSON.stringify(text)}`;
const literal = (value: string | string[]) =>
  Array.isArray(value) ? `[${value.map(textLiteral).join(", ")}]` : textLiteral(value);
const longLiteral = (text: string) =>
  `"""\\\n${text.replace(/\\|"(?=""|"?$)/g, "\\$&").replaceAll("\0", "\\x00")}"""`;

/** The forms that the format allows. It is compiled whenever the checker starts, so it is not optimised. */
function commandsFor(sources: Sources): Commands | undefined {
  const names = [...sources.keys()];
  const named = (pattern: RegExp) => names.filter((name) => pattern.test(name));
  if (named(/^(build|run)$/).length > 0) {
    // A script need not start with #!, and then only a shell can start it.
    const script = (name: string) => literal(["sh", "-c", `./${name} "$@"`, name]);
    return { build: names.includes("build") ? script("build") : "None", run: script("run") };
  }
  const [cpp, c, python] = [named(/\.(cc|cpp|cxx|c\+\+|C)$/), named(/\.c$/), named(/\.py[23]?$/)];
  if (cpp.length + c.length > 0) {
    const compiler = cpp.length > 0 ? ["c++", "-std=gnu++20"] : ["cc"];
    return { build: literal([...compiler, "-o", "run", ...cpp, ...c, "-lm"]), run: literal(["./run"]) };
  }
  const main = python.length === 1 ? python[0] : named(/^(__main__|main)\.py[23]?$/)[0];
  if (main === undefined) return undefined;
  const isPython2 = endingOf(main, sources.get(main) ?? "") === PYTHON_2;
  return { build: "None", run: `[sys.executable, ${literal(main)}]`, isPython2 };
}

/** A Python dict with a value for each of these cases. */
function byInput(cases: TestCase[], pick: (item: TestCase) => string | string[]): string {
  const digestOf = ({ input }: TestCase) => createHash("sha256").update(input[0]).digest("hex");
  const lines = cases.map((item) => `    "${digestOf(item)}": ${literal(pick(item))},\n`);
  return lines.length > 0 ? `{\n${lines.join("")}}` : "{}";
}

function checkerText(
  sources: Sources,
  { build, run }: Commands,
  cases: TestCase[],
  held: TestCase[],
): string {
  const usual = literal(cases.at(-1)?.validatorArgs ?? []);
  const unusual = cases.filter(({ validatorArgs }) => literal(validatorArgs) !== usual);
  return [
    `${adapter}\n`,
    `BUILD = ${build}`,
    `RUN = ${run}`,
    `ARGUMENTS = ${usual}`,
    "# By the SHA-256 of a case's input: its own arguments, and an .ans file that is not itself a right output.",
    `OTHER_ARGUMENTS = ${byInput(unusual, ({ validatorArgs }) => validatorArgs)}`,
    `ANSWERS = ${byInput(held, ({ expected }) => expected)}`,
    "FILES = {}",
    ...[...sources].map(([name, text]) => `FILES[${literal(name)}] = ${longLiteral(text)}`),
    "",
    "built_validator()\n",
  ].join("\n");
}

/** The text of check.py for the validator in `folder`, or why there can be none. */
export function checkerFor(
  problem: Package,
  folder: string,
  constants: Constants,
  cases: TestCase[],
): CheckerSource {
  const [first, ...others] = problem.names(folder);
  if (first === undefined) return { obstacle: "the package does not hold it" };
  if (folder === "output_validators" && others.length > 0) return { obstacle: "there are several" };
  const sources = readProgram(problem, others.length > 0 ? folder : `${folder}/${first}`, constants);
  if (typeof sources === "string") return { obstacle: sources };
  const commands = commandsFor(sources);
  if (!commands) return { obstacle: "golf runs one in Python, C or C++, or with a run script" };
  return {
    file: `check.${commands.isPython2 ? PYTHON_2 : "py"}`,
    source: (isHeld) =>
      checkerText(
        sources,
        commands,
        cases,
        cases.filter((_, at) => isHeld[at]),
      ),
  };
}
