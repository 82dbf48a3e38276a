import { realpathSync, statSync } from "node:fs";
import { HarnessError, messageOf } from "../errors.ts";
import { FRESH_FACTS, type MachineFacts } from "../files/machine-facts.ts";
import { PLACE } from "../files/owner.ts";
import { Bubblewrap } from "./bubblewrap.ts";
import { kernelFile } from "./kernel-file.ts";
import type { SandboxMode } from "./modes.ts";
import { NO_SANDBOX } from "./no-sandbox.ts";
import type { Sandbox } from "./sandbox.ts";
import { complaintAbout } from "./trial.ts";
import { which } from "./which.ts";

export interface FoundSandbox {
  sandbox: Sandbox;
  /** Why `auto` found none that works, with the fix. */
  problem?: string;
}

const APPARMOR_SWITCH = "/proc/sys/kernel/apparmor_restrict_unprivileged_userns";
const TRIAL_TRUST_MS = 10 * 60_000;

/** A profile in /etc/apparmor.d is loaded at each boot, and frees bubblewrap alone. */
function appArmorFix(path: string): string {
  const profile = `abi <abi/4.0>, profile bwrap ${path} flags=(unconfined) { userns, }`;
  const file = "/etc/apparmor.d/bwrap";
  return `AppArmor blocks user namespaces: echo '${profile}' | sudo tee ${file} && sudo apparmor_parser -r ${file}`;
}

function fixFor(complaint: string, path: string): string {
  if (kernelFile(APPARMOR_SWITCH).trim() === "1") return appArmorFix(realpathSync(path));
  if (/Unknown option|(unshare|mount): not found/.test(complaint))
    return "Upgrade to bubblewrap 0.8 or later";
  return "Allow user namespaces; in a container, allow it to create namespaces and mount /proc";
}

/** Gives the sandbox, or else the problem. */
async function tryBubblewrap(path: string, lacksSize = false): Promise<Bubblewrap | string> {
  const sandbox = new Bubblewrap(path, lacksSize);
  const complaint = await complaintAbout(sandbox);
  if (complaint === undefined) return sandbox;
  if (!lacksSize && complaint.includes("Unknown option --size")) return tryBubblewrap(path, true);
  return `bubblewrap cannot start (${complaint}). ${fixFor(complaint, path)}`;
}

/** Only a success is trusted, so a stale entry can stop a solution from starting, but never run it unconfined. */
async function findBubblewrap(facts: MachineFacts): Promise<Sandbox | string> {
  const path = which("bwrap");
  if (!path) return "bubblewrap is not installed (sudo apt-get install bubblewrap)";
  const trial = [
    "sandbox",
    path,
    statSync(path).ctimeMs,
    PLACE,
    process.getuid?.(),
    kernelFile(APPARMOR_SWITCH),
  ];
  const passedAt = facts.recall<number | null>(trial) ?? 0;
  if (Math.abs(Date.now() - passedAt) < TRIAL_TRUST_MS) return new Bubblewrap(path);
  const found = await tryBubblewrap(path);
  facts.remember(trial, typeof found !== "string" && !found.lacksSize ? Date.now() : null);
  return found;
}

async function findLandlock(): Promise<Sandbox | string> {
  const { openLandlock } = await import("./landlock/landlock.ts");
  const sandbox = await openLandlock().catch(messageOf);
  if (typeof sandbox === "string") return `Landlock cannot be used: ${sandbox}`;
  const complaint = await complaintAbout(sandbox);
  if (complaint === undefined) return sandbox;
  // The kernel lets only one process answer another's system calls.
  const fix = /seccomp.*busy/.test(complaint)
    ? "Something else answers system calls here; under WSL, set networkingMode=nat in .wslconfig"
    : "It needs a container's default capabilities, and a kernel.yama.ptrace_scope of 0 or 1";
  return `Landlock cannot start (${complaint}). ${fix}`;
}

/** In the order in which they are tried. */
const FINDERS = { bubblewrap: findBubblewrap, landlock: findLandlock };

async function firstThatWorks(facts: MachineFacts): Promise<Sandbox | string> {
  const named = process.env.GOLF_SANDBOX;
  const finders = Object.entries(FINDERS).filter(([name]) => !named || name === named);
  if (finders.length === 0)
    throw new HarnessError(
      `GOLF_SANDBOX is "${named}". Use ${Object.keys(FINDERS).join(" or ")}, or unset it.`,
    );
  if (process.platform !== "linux") return "the sandbox needs Linux";
  const problems: string[] = [];
  for (const [, find] of finders) {
    const found = await find(facts);
    if (typeof found !== "string") return found;
    problems.push(found);
  }
  return problems.join(". ");
}

/** With the known `facts`, a trial of bubblewrap from the last few minutes is trusted. */
export async function findSandbox(mode: SandboxMode, facts = FRESH_FACTS): Promise<FoundSandbox> {
  const found = mode === "off" ? NO_SANDBOX : await firstThatWorks(facts);
  if (typeof found !== "string") return { sandbox: found };
  if (mode === "auto") return { sandbox: NO_SANDBOX, problem: found };
  throw new HarnessError(`No sandbox: ${found}. For code you trust, --sandbox off runs without one.`);
}
