import { HarnessError } from "../errors.ts";
import { replaceCommand } from "../languages/toolchains/advice.ts";
import type { Signature } from "../model/signature.ts";
import { allowanceFor } from "../session/limits.ts";
import { decodeShowingBytes } from "../text/bytes.ts";
import { clip } from "../text/phrases.ts";
import type { Environment } from "./environment.ts";
import type { SandboxedExecutable } from "./executable.ts";

export const SELF_TEST_SIGNATURE: Signature = { params: [], returns: { kind: "string" } };

/** Why a program does not print `ok`, if it does not. */
export async function complaintOf(executable: SandboxedExecutable): Promise<string | undefined> {
  const opened = await executable.open();
  if ("failure" in opened) return opened.failure.stderr || opened.failure.message;
  const { session } = opened;
  const { plan, environment } = executable;
  const { limits } = environment;
  if (plan.kind !== "program") return undefined;
  const reply = await session.ask(plan.request("\n", []), allowanceFor(limits.caseMs, limits));
  const printed = decodeShowingBytes(reply.printed);
  if (printed.trim() === "ok") return undefined;
  await session.drain();
  return decodeShowingBytes(session.stderr).trim() || `it printed ${JSON.stringify(printed)}`;
}

/** Runs a language's own tiny program the way that a solution would run, and throws unless it prints `ok`. */
export async function requireOk(program: SandboxedExecutable): Promise<void> {
  const complaint = await complaintOf(program);
  if (complaint) throw brokenToolchain(program.environment, complaint);
}

export function brokenToolchain({ language, toolchain }: Environment, complaint: string): HarnessError {
  const said = clip(complaint.replace(/\s+/g, " "), 300);
  return new HarnessError(
    `${language.name} fails its self-test with ${toolchain.executable} (${said}). Install it with: ${replaceCommand(language)}`,
  );
}
