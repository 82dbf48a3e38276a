import { signatureLines } from "../challenge/challenge.ts";
import { loadChallenge } from "../contest/challenges.ts";
import type { Contest } from "../contest/contest.ts";
import { withSandbox } from "../contest/contest.ts";
import { InputError } from "../errors.ts";
import { jsonText } from "../files/atomic.ts";
import type { ImportFormat } from "../importers/formats.ts";
import { formatNamed } from "../importers/formats.ts";
import type { Imported } from "../importers/imported.ts";
import { Runner } from "../runner/runner.ts";
import type { SandboxMode } from "../sandbox/modes.ts";
import { addChallenge, requireUnusedId } from "../scaffold/add-challenge.ts";
import { heading } from "../scaffold/files.ts";
import { carryChecker, carrySolutions } from "./importing/carry-code.ts";
import type { Remarks } from "./importing/draft.ts";
import { Draft } from "./importing/draft.ts";
import { stopLazyPasses } from "./importing/lazy-passes.ts";

export interface ImportRequest {
  format: ImportFormat;
  path: string;
  /** By default the source's own name. */
  id?: string;
  /** For exercism: the one property to take. */
  property?: string;
  /** For code.golf: the hole to take from the clone at `path`. */
  hole?: string;
  /** For the code in a package. By default `required`: without a sandbox, that code is left out. */
  sandbox?: SandboxMode;
}

export interface ImportReport {
  id: string;
  title: string;
  /** One line for each function, since inferred types deserve a look. */
  signatures: string[];
  cases: number;
  hidden: number;
  /** From the contest's root. */
  files: string[];
  /** One line for each thing that was left out or changed on the way. */
  notCarried: string[];
  casesLeftOut: number;
  /** What to mend before golfers meet the challenge, such as that doing nothing would pass. */
  warnings: string[];
}

/** `Two Sums (v2)` becomes `two-sums-v2`. */
function idFrom(name: string, path: string): string {
  const plain = name.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const id = plain
    .match(/[a-z0-9][a-z0-9_]*/g)
    ?.join("-")
    .slice(0, 64);
  if (id) return id;
  throw new InputError(`${path}: no id can be made from the name "${name}". Give one with --id.`);
}

const NO_SANDBOX = "there is no sandbox here, and only --sandbox auto runs a package's code without one";

/** The challenge's files, once its code has been tried. */
async function triedFiles(
  contest: Contest,
  id: string,
  imported: Imported,
  mode: SandboxMode,
  remarks: Remarks,
) {
  const { definition, statement, cases, hidden, files, checker, solutions = [] } = imported;
  const runner = await Runner.open(contest);
  const draft = new Draft(contest, id);
  try {
    draft.write({
      "spec.md": `${heading(definition.title)}\n${statement}\n`,
      "challenge.json": jsonText(definition),
      ...files,
    });
    draft.writeCases(cases, hidden);
    const mayRun = mode !== "required" || runner.sandbox.kind !== "none";
    if (checker)
      await carryChecker(
        draft,
        mayRun ? checker : { path: checker.path, obstacle: NO_SANDBOX },
        imported,
        remarks,
      );
    await stopLazyPasses(draft, runner, definition, remarks);
    if (mayRun) await carrySolutions(draft, runner, solutions, remarks);
    else if (solutions.length > 0) remarks.notCarried.push(`The submissions: ${NO_SANDBOX}.`);
    return draft.files;
  } finally {
    draft.discard();
  }
}

/** Adds a challenge that has been read. It appears whole or not at all. */
export async function addImported(
  given: Contest,
  imported: Imported,
  request: Pick<ImportRequest, "path" | "id" | "sandbox">,
): Promise<ImportReport> {
  const { path, sandbox = "required" } = request;
  // Without a sandbox, `required` leaves out the package's code, and still imports the rest.
  const contest = withSandbox(given, sandbox === "off" ? "off" : "auto");
  const { definition, cases, hidden, casesLeftOut } = imported;
  const id = request.id ?? idFrom(imported.name, path);
  requireUnusedId(contest, id);
  const remarks: Remarks = { notCarried: [...imported.notCarried], warnings: [] };
  const made = await addChallenge(contest, id, await triedFiles(contest, id, imported, sandbox, remarks));
  const signatures = signatureLines(loadChallenge(contest, id));
  return {
    id,
    title: definition.title,
    signatures,
    cases: cases.length,
    hidden: hidden.length,
    files: made,
    casesLeftOut,
    ...remarks,
  };
}

/** Makes a challenge from another format. */
export async function importChallenge(contest: Contest, request: ImportRequest): Promise<ImportReport> {
  const { format, path, id, property, hole } = request;
  const { read } = formatNamed(format);
  if (property !== undefined && format !== "exercism")
    throw new InputError("--property is only for exercism. Leave it out.");
  if (hole !== undefined && format !== "code.golf")
    throw new InputError("--hole is only for code.golf. Leave it out.");
  if (id !== undefined) requireUnusedId(contest, id);
  return addImported(contest, await read(path, { id, property, hole }), request);
}
