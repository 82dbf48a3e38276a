// Every installed language as a program that adds two numbers, against C.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "yaml";
import { warn } from "../cli/terminal.ts";
import { messageOf } from "../errors.ts";
import type { Definition } from "../languages/definition.ts";
import { BUILT_IN, languageNamed } from "../languages/index.ts";
import type { Language, Plan, ProgramPlan } from "../languages/language.ts";
import { seemsPresent } from "../languages/toolchains/toolchain.ts";
import { programInput } from "../model/codec/program-input.ts";
import { INPUTS, type Input } from "../model/convention.ts";
import { DEFAULT_LIMITS } from "../model/limits.ts";
import type { Signature } from "../model/signature.ts";
import { askEach } from "../runner/ask-each.ts";
import type { SandboxedExecutable } from "../runner/executable.ts";
import { Runner } from "../runner/runner.ts";
import { grouped } from "../text/phrases.ts";
import type { Row, Workbench } from "./measure.ts";

/** Only the languages that golfers use most have a target. */
export type LanguageRow = Omit<Row, "target"> & Partial<Pick<Row, "target">>;

const POPULAR =
  `python javascript c ruby perl php bash lua java cpp csharp haskell rust go raku julia powershell r awk
  brainfuck`.split(/\s+/);

const CASES = 1000;
/** A language that has used this much time is scaled up from the cases that it has run. */
const CAP_MS = { popular: 3000, other: 800 };
const FIRST_BATCH = 4;
const MAX_BATCH = 100;

const INT = { kind: "int" } as const;
const ADD: Signature = { params: [INT, INT], returns: INT };

/** For languages whose published shapes have no plain program for `add`. */
const OWN_ADDERS: Record<string, string> = {
  brainfuck: ",>,,[-<+>]++++++[-<-------->]<.",
  haskell: "main=interact$show.sum.map read.words",
};

interface Adder {
  source: string;
  flags?: string | undefined;
}

interface Timing {
  /** Compiling, and starting the driver. */
  openMs: number;
  firstCaseMs: number;
  /** The mean of those after the first. */
  caseMs: number;
  casesRun: number;
  startupMs: number;
}

/** The first program for `add` among the published shapes, which the tests run too. */
function adderIn(id: string, repository: string): Adder {
  const own = OWN_ADDERS[id];
  if (own) return { source: own };
  const read = (path: string) => readFileSync(join(repository, "harness", path), "utf8");
  const inFiles: { file: string; challenge: string; shape: string; flags?: string }[] = JSON.parse(
    read("testing/shapes/answers.json"),
  );
  const answer = inFiles.find(
    ({ file, challenge, shape }) =>
      file.startsWith(`answers/${id}/`) && challenge === "add" && shape.startsWith("program"),
  );
  if (answer) return { source: read(`testing/shapes/${answer.file}`), flags: answer.flags };
  const { shapes }: Definition = parse(read(`languages/catalogue/${id}.yaml`));
  const shape = shapes?.find(({ challenge, kind }) => challenge === "add" && kind !== "function");
  if (!shape) throw new Error(`catalogue/${id}.yaml needs a program for "add" among its shapes.`);
  return shape;
}

/** Whether the program gets these cases right. Each sum is one digit, which every language can print. */
async function adds(
  program: SandboxedExecutable,
  input: Input,
  first: number,
  count: number,
): Promise<boolean> {
  const argsOf = (index: number) => [1 + ((first + index) % 5), 1 + ((first + index) % 4)] as const;
  const request = (plan: Plan, index: number) => {
    const given = { args: argsOf(index), types: ADD.params };
    const { stdin, argv } = programInput(input, true, given, program.environment.language.numbers);
    return (plan as ProgramPlan).request(stdin, argv);
  };
  const asked = await askEach(program, count, request);
  if ("failure" in asked) throw new Error(asked.failure.stderr || asked.failure.message);
  const isRight = (printed: Uint8Array, [a, b]: readonly [number, number]) =>
    Number(Buffer.from(printed).toString()) === a + b;
  return !asked.failed && asked.replies.every(({ printed }, index) => isRight(printed, argsOf(index)));
}

async function timeProgram(program: SandboxedExecutable, capMs: number): Promise<Timing> {
  const started = performance.now();
  const opened = await program.open();
  if ("session" in opened) program.release(opened.session, "loaded");
  const openMs = performance.now() - started;
  const { inputs = INPUTS, startupMs } = program.plan as ProgramPlan;
  for (const input of inputs) {
    const tried = performance.now();
    if (!(await adds(program, input, 0, 1))) continue;
    const from = performance.now();
    let casesRun = 0;
    while (casesRun < CASES && performance.now() - from < capMs) {
      const count = Math.min(casesRun || FIRST_BATCH, MAX_BATCH, CASES - casesRun);
      if (!(await adds(program, input, casesRun, count))) throw new Error("it gave a wrong answer");
      casesRun += count;
    }
    const caseMs = (performance.now() - from) / casesRun;
    return { openMs, firstCaseMs: from - tried, caseMs, casesRun, startupMs };
  }
  throw new Error("it adds under no form of input");
}

async function timeLanguage(runner: Runner, language: Language, repository: string): Promise<Timing> {
  const { source, flags = "" } = adderIn(language.id, repository);
  const code = { language, flags, source: Buffer.from(source) };
  const capMs = POPULAR.includes(language.id) ? CAP_MS.popular : CAP_MS.other;
  return runner.withExecutables(code, { signatures: [ADD], limits: DEFAULT_LIMITS }, (executables) =>
    timeProgram(executables.find(({ plan }) => plan.kind === "program") as SandboxedExecutable, capMs),
  );
}

const totalMs = ({ openMs, firstCaseMs, caseMs }: Timing) => openMs + firstCaseMs + CASES * caseMs;

function describe({ id }: Language, { openMs, firstCaseMs, caseMs, casesRun, startupMs }: Timing): string {
  const scaled = casesRun < CASES ? `, scaled from ${casesRun} cases` : "";
  const cases = `first case ${Math.round(firstCaseMs)}, others ${caseMs.toFixed(1)}`;
  return `${id}: start ${grouped(Math.round(openMs))}, ${cases}, startupMs ${startupMs}${scaled}`;
}

/** With no `names`, every language that is installed. */
export async function languageRows({ repository }: Workbench, names: string[]): Promise<LanguageRow[]> {
  const runner = await Runner.open(undefined, "required");
  const c = languageNamed("c", BUILT_IN);
  const rows: LanguageRow[] = [];
  const baselines: number[] = [];
  const chosen = names.length ? names.map((name) => languageNamed(name, BUILT_IN)) : BUILT_IN;
  const measureBaseline = async () => baselines.push(totalMs(await timeLanguage(runner, c, repository)));
  await measureBaseline();
  for (const [index, language] of chosen.entries()) {
    if (index === chosen.length >> 1) await measureBaseline();
    if (!names.length && !(await seemsPresent(language))) continue;
    try {
      const timing = await timeLanguage(runner, language, repository);
      const target = POPULAR.includes(language.id) ? { atMost: 4 } : undefined;
      const work = describe(language, timing);
      rows.push({ work, baseline: "the C program", measuredMs: totalMs(timing), baselineMs: 0, target });
    } catch (error) {
      warn(`${language.name} was not measured: ${messageOf(error)}`);
      process.exitCode = 1;
    }
  }
  await measureBaseline();
  const [, baselineMs = 0] = baselines.sort((a, b) => a - b);
  return rows.map((row) => ({ ...row, baselineMs })).sort((a, b) => a.measuredMs - b.measuredMs);
}
