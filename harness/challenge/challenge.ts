import { existsSync } from "node:fs";
import { join } from "node:path";
import { InputError } from "../errors.ts";
import { decodeText } from "../files/encoding.ts";
import { readSettings } from "../files/json.ts";
import { entriesOf, readIfPresent } from "../files/read.ts";
import { typeText } from "../model/type.ts";
import type { Workspace } from "../runner/workspace.ts";
import { didYouMean } from "../text/suggest.ts";
import { allCaseFiles } from "./case-files.ts";
import { type Definition, readDefinition } from "./definition.ts";
import { ownScriptsIn } from "./first-format.ts";
import { notHooksIn } from "./not-hooks.ts";
import { labelOf } from "./rules.ts";
import type { NamedFunction } from "./shape.ts";

export { labelOf };

export interface Challenge extends Definition {
  id: string;
  folder: string;
  workspace: Workspace;
}

const ID = /^[\p{L}\p{N}][\p{L}\p{M}\p{N}_. -]{0,63}$/u;

/** The rule for a challenge that golf makes; folders made by people are read more kindly. */
export function checkNewId(id: string): void {
  if (!/^[a-z0-9][a-z0-9_-]{0,63}$/.test(id)) {
    throw new InputError(
      `"${id}" cannot be a challenge id. Use up to 64 lower-case letters, digits and hyphens.`,
    );
  }
}

export function challengeIds({ root }: Pick<Workspace, "root">): string[] {
  return entriesOf(join(root, "challenges"))
    .filter((entry) => ID.test(entry.name) && (entry.isDirectory() || entry.isSymbolicLink()))
    .map(({ name }) => name);
}

export function unknownChallenge(id: string, known: string[]): InputError {
  return new InputError(
    `Unknown challenge "${id}".${didYouMean(id, known) || " Run golf list to see them."}`,
  );
}

/** Reads challenge.json alone: no cases and no code. */
export function readChallenge(workspace: Workspace, id: string): Challenge {
  const folder = join(workspace.root, "challenges", id);
  if (!ID.test(id) || !existsSync(folder)) throw unknownChallenge(id, challengeIds(workspace));
  const label = labelOf({ id }, "challenge.json");
  const file = readSettings(join(folder, "challenge.json"), label);
  const definition = readDefinition(file, label, {
    hasCaseFiles: () => allCaseFiles(folder).length > 0,
    ownScripts: () => ownScriptsIn(folder, workspace.languages),
    notHooks: (settings) => notHooksIn(folder, workspace.languages, settings),
  });
  return { ...definition, id, folder, workspace };
}

export function hasFile({ folder }: Challenge, name: string): boolean {
  return existsSync(join(folder, name));
}

export function readSpec(challenge: Challenge): string {
  const bytes = readIfPresent(join(challenge.folder, "spec.md"));
  return bytes ? decodeText(bytes, labelOf(challenge, "spec.md")).replace(/\r\n?/g, "\n") : "";
}

/** One line for each function, such as `(a: int, b: int) -> int`. */
export function signatureLines({ shape }: Pick<Definition, "shape">): string[] {
  const functions: NamedFunction[] = shape.kind === "one" ? [{ name: "", ...shape }] : shape.functions;
  const text = (type: NamedFunction["returns"]) =>
    type === "opaque" ? (shape.kind === "several" && shape.opaque) || type : typeText(type);
  return functions.map(
    ({ name, params, returns }) =>
      `${name}(${params.map((param) => `${param.name}: ${text(param.type)}`).join(", ")}) -> ${text(returns)}`,
  );
}
