import { execFileSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { chmodSync, existsSync, realpathSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { HarnessError } from "../../errors.ts";
import { shellWord } from "../../text/shell.ts";
import { kernelFile } from "../kernel-file.ts";
import { KERNEL_MAX_PROCESSES } from "../limits.ts";
import { REFUSAL_SCRIPT, REFUSAL_STATUS } from "../refusal.ts";
import type { Confinement, Enclosure, Sandbox } from "../sandbox.ts";
import { SCRATCH_MIB } from "../scratch.ts";
import { hasSeccompFilter, openSeccompFilter } from "../seccomp.ts";
import { descendantFilter, measure, type ProcessFilter, processesIn } from "../usage.ts";
import { type IdRange, spareIds } from "../user-ids.ts";
import { findLauncher } from "./compile.ts";
import { placeArguments } from "./places.ts";
import { landlockProblem } from "./support.ts";
import { withUsualPaths } from "./usual-paths.ts";

/** The kernel counts processes by user. Where the sandbox shares its user, the backstop leaves room for their other work. */
function sharedUserLimit(): number {
  const tasksOnMachine = Number(/\/(\d+)/.exec(kernelFile("/proc/loadavg"))?.[1] ?? 0);
  return tasksOnMachine + 8 * KERNEL_MAX_PROCESSES;
}

function refusalScriptIn(folder: string): string {
  const file = join(folder, "refusal");
  if (existsSync(file)) return file;
  writeFileSync(file, REFUSAL_SCRIPT);
  chmodSync(file, 0o755);
  return file;
}

/** Landlock and system-call filters, with no namespace. launcher/main.c sets them up. */
export class Landlock implements Sandbox {
  readonly kind = "landlock";
  readonly withUsualPaths = withUsualPaths;

  /** Each sandbox takes a user of its own from `ids`. With none, it runs as this process's user. */
  constructor(
    private readonly launcher: string,
    private readonly abi: number,
    private readonly ids: IdRange | undefined,
  ) {}

  enclose(confinement: Confinement, workPath: string): Enclosure {
    const { box, scratchMiB = SCRATCH_MIB } = confinement;
    const { ids } = this;
    if (ids) chmodSync(box.folder, 0o711);
    // The launcher compares real paths.
    const folder = realpathSync(box.folder);
    const files = join(folder, basename(box.files));
    // Other runs share the box, and could probe a folder whose name they could guess.
    const run = join(folder, `${basename(workPath)}-${randomBytes(8).toString("hex")}`);
    const numbers = [
      ...[this.abi, ids?.first ?? 0, ids?.count ?? 0],
      ...[ids ? KERNEL_MAX_PROCESSES : sharedUserLimit(), scratchMiB * 2 ** 20, REFUSAL_STATUS],
    ];
    const older = processesIn("/proc");
    let pickOurs: ProcessFilter | undefined;
    return {
      prefix: [
        this.launcher,
        ...numbers.map(String),
        refusalScriptIn(folder),
        run,
        files,
        ...placeArguments(confinement, files),
        "--",
      ],
      prelude: `box=${shellWord(files)} isolated=1`,
      home: join(run, "tmp"),
      cwd: "/",
      descriptors: [openSeccompFilter(box)],
      endsWhole: true,
      usage(pid) {
        pickOurs ??= descendantFilter(pid, older);
        return measure("/proc", pickOurs);
      },
    };
  }
}

/** The version of Landlock that the kernel has, or 0. */
export const kernelAbi = (launcher: string) => Number(execFileSync(launcher));

/** A `HarnessError` says why this machine cannot have it. `newestAbi` makes it act as on an older kernel. */
export async function openLandlock(newestAbi = Infinity): Promise<Landlock> {
  if (!hasSeccompFilter()) throw new HarnessError("it is written for x86-64 and arm64 only");
  const launcher = await findLauncher();
  const abi = Math.min(kernelAbi(launcher), newestAbi);
  const isRoot = process.getuid?.() === 0;
  const ids = isRoot ? spareIds() : undefined;
  const problem = landlockProblem(abi, ids ? "root" : isRoot ? "root without spare ids" : "ordinary");
  if (problem) throw new HarnessError(problem);
  return new Landlock(launcher, abi, ids);
}
