import type { Case } from "./cases.ts";
import type { Challenge } from "./challenge.ts";
import { fileFor, isTypeScript, ROLES } from "./code-files.ts";
import type { OwnCode } from "./own-code.ts";
import { loadTypeScriptCode } from "./typescript/parts.ts";

/**
 * The parts that the challenge has. Nothing is started for one that has none, and nothing needs closing. `written` are
 * its fixed and hidden cases.
 */
export async function loadOwnCode(
  challenge: Challenge,
  written: readonly Case[],
  firstSeed?: string,
): Promise<OwnCode> {
  const trusted = await loadTypeScriptCode(challenge, firstSeed);
  const others = ROLES.flatMap((role) => {
    const file = fileFor(challenge, role);
    return file === undefined || isTypeScript(file) ? [] : [[role, file]];
  });
  if (others.length === 0) return trusted;
  const { loadSandboxedCode } = await import("./sandboxed/load.ts");
  const sandboxed = loadSandboxedCode(challenge, Object.fromEntries(others), written);
  return { ...trusted, ...Object.fromEntries(Object.entries(sandboxed).filter(([, part]) => part)) };
}
