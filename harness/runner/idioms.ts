// The deeper tests of `golf doctor`. A tool can print `ok` and still refuse what golfers write, as clang does under gcc's name.
import { HarnessError } from "../errors.ts";
import type { Language, Plan } from "../languages/language.ts";
import { replaceCommand } from "../languages/toolchains/advice.ts";
import { DEFAULT_LIMITS } from "../model/limits.ts";
import type { Signature } from "../model/signature.ts";
import { callRequest, parsePayload } from "../session/protocol.ts";
import { clip } from "../text/phrases.ts";
import { askEach } from "./ask-each.ts";
import type { SandboxedExecutable } from "./executable.ts";
import type { Runner } from "./runner.ts";
import { complaintOf, SELF_TEST_SIGNATURE } from "./self-test.ts";

const INT = { kind: "int" } as const;
const DOUBLING: Signature = { params: [INT], returns: INT };

function doublingRequest(plan: Plan): string {
  if (plan.kind !== "function") return "";
  const [style = "plain"] = plan.styles ?? [];
  const how = { entry: 0, signature: 0, style, strings: "string", outputs: ["return"] } as const;
  return callRequest(plan, { ...how, args: [21], types: [INT] });
}

async function functionComplaint(executable: SandboxedExecutable): Promise<string | undefined> {
  const asked = await askEach(executable, 1, doublingRequest);
  if ("failure" in asked) return asked.failure.stderr || asked.failure.message;
  const payload = asked.replies[0]?.payload ?? "";
  if (parsePayload(payload) === 42) return undefined;
  return (await asked.failed?.stderrAlone())?.trim() || `it gave ${payload}`;
}

function complaintAbout(runner: Runner, language: Language, kind: Plan["kind"], source: string) {
  const code = { language, flags: "", source: Buffer.from(source) };
  const signatures = [kind === "function" ? DOUBLING : SELF_TEST_SIGNATURE];
  return runner.withExecutables(code, { signatures, limits: DEFAULT_LIMITS }, async (executables) => {
    const executable = executables.find(({ plan }) => plan.kind === kind);
    if (!executable) return `it was not taken as a ${kind}`;
    return kind === "function" ? functionComplaint(executable) : complaintOf(executable);
  });
}

/** Throws, naming the cause, unless a function and each of the language's golfing idioms work here. */
export async function requireIdioms(runner: Runner, language: Language): Promise<void> {
  const { name, tool, functionTest, idioms = [] } = language;
  const tests = [
    ...(functionTest ? [{ kind: "function", source: functionTest, cause: "" } as const] : []),
    // An organiser who pins an old version means golfers to do without what it lacks.
    ...(tool.pin === undefined ? idioms : []),
  ];
  for (const { kind = "program", source, cause } of tests) {
    const complaint = await complaintAbout(runner, language, kind, source);
    if (!complaint) continue;
    const { executable, version } = await runner.toolchain(language);
    const said = clip(complaint.replace(/\s+/g, " ").trim(), 200);
    throw new HarnessError(
      `${name} would fail right answers: ${executable} (${version}) cannot run the ${kind} ${source} (${said}). ` +
        `${cause && `${cause} `}Install another with: ${replaceCommand(language)}`,
    );
  }
}
