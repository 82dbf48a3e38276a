import { lstatSync, readlinkSync, realpathSync, statSync } from "node:fs";
import { basename, delimiter, dirname, isAbsolute, join, resolve } from "node:path";
import { MissingToolError } from "../../errors.ts";
import { FRESH_FACTS, type MachineFacts } from "../../files/machine-facts.ts";
import { commandFolders, stampOf } from "../../sandbox/system-folders.ts";
import { SYSTEM_PATH, which } from "../../sandbox/which.ts";
import type { Language, Tool } from "../language.ts";
import { installCommand } from "./advice.ts";
import { ask } from "./ask.ts";
import { expand, mountsFor } from "./mounts.ts";
import { fitsPin, packageVersion } from "./pin.ts";
import { behindShim, isCompilerWrapper, isShim } from "./shims.ts";
import { condaPrefixOf, installedPrefix } from "./store.ts";

export interface Toolchain {
  executable: string;
  version: string;
  /** What the sandbox must show for it to run. */
  mounts: string[];
  /** Folders for the sandbox's PATH. */
  path: string[];
}

/** A toolchain, or why a command is not one. */
type Inspected = Toolchain | { cause: string };

// A version manager's shim can switch versions without changing itself, so its answer is only cached this long.
const SHIM_TRUST_MS = 10 * 60_000;

/** A package may change the commands and libraries that a tool uses, and leave the tool's own file alone. */
const systemStamp = () => stampOf([...commandFolders(), "/etc/ld.so.cache"]);

const isSystem = (folder: string) => SYSTEM_PATH.split(":").includes(folder);

/** Every executable of this name on the PATH, in order. */
function* onPath(command: string): Generator<string> {
  for (const folder of isAbsolute(command) ? [""] : (process.env.PATH ?? "").split(delimiter)) {
    const found = which(command, folder);
    if (found && !isCompilerWrapper(found)) yield found;
  }
}

const inPrefix = (prefix: string, { commands, condaFolder = "bin" }: Tool) =>
  commands
    .flatMap((command) => (isAbsolute(command) ? [] : (which(command, join(prefix, condaFolder)) ?? [])))
    .slice(0, 1);

/** Commands that may be the language's tool, best first. */
function* candidates({ id, tool }: Language): Generator<string> {
  if (tool.pin !== undefined) yield* inPrefix(installedPrefix(id, tool.pin), tool);
  yield* inPrefix(installedPrefix(id), tool);
  for (const command of tool.commands) yield* onPath(command);
}

/** Follows links as far as the real file's folder. Some tools go by the name that they have there, as clang++ does. */
function settled(path: string): string {
  const real = realpathSync(path);
  if (isSystem(dirname(path)) && real.startsWith("/usr/")) return path;
  const folder = realpathSync(dirname(path));
  const here = join(folder, basename(path));
  if (!lstatSync(here).isSymbolicLink()) return here;
  const target = resolve(folder, readlinkSync(here));
  return dirname(target) === folder && dirname(real) === folder ? here : settled(target);
}

/** Another command that a tool needs. One that came with it is better than any other. */
async function companion(command: string, folders: string[]): Promise<string | undefined> {
  const beside = folders.flatMap((folder) => which(command, folder) ?? []);
  for (const found of [...beside.filter((path) => !isCompilerWrapper(path)), ...onPath(command)]) {
    const executable = await behindShim(found);
    if (executable) return realpathSync(executable);
  }
  return undefined;
}

async function versionOf(executable: string, tool: Tool, path: string[]): Promise<string | undefined> {
  if (executable === process.execPath) return process.versions.node;
  const answer = tool.version && (await ask(executable, tool.version, path));
  const printed = answer && /\d+(\.\d+)+/.exec(`${answer.stdout}\n${answer.stderr}`)?.[0];
  // Some tools end with a failure after printing their version. A shim that fails may name versions that it is not.
  if (answer?.status && (!printed || answer.status >= 126 || isShim(executable))) return undefined;
  return printed ?? packageVersion(realpathSync(executable), tool) ?? "unknown";
}

async function inspect(found: string, tool: Tool): Promise<Inspected> {
  const located = await behindShim(found, tool.locate);
  if (!located) return { cause: `${found} does not run` };
  const real = realpathSync(located);
  const conda = condaPrefixOf(real);
  const folders = [dirname(real), ...(conda ? [join(conda, "bin")] : [])];
  const companions: string[] = [];
  for (const command of tool.needs ?? []) {
    const executable = await companion(command, folders);
    if (!executable) return { cause: `${command} is not on the PATH` };
    companions.push(executable);
  }
  const path = [...new Set([...folders, ...companions.map(dirname)])].filter((folder) => !isSystem(folder));
  const [version, mounts] = await Promise.all([
    versionOf(located, tool, path),
    mountsFor(tool.shipped ? [] : [real, ...companions], tool.standalone),
  ]);
  if (!version) return { cause: `${found} does not run` };
  const { pin } = tool;
  if (pin !== undefined && !fitsPin(version, pin) && !fitsPin(packageVersion(real, tool) ?? "", pin))
    return { cause: `contest.json pins ${pin}, but ${found} is ${version}` };
  mounts.push(...(tool.mounts ?? []).flatMap((path) => expand(resolve(dirname(real), path))));
  return { executable: settled(located), version, mounts, path };
}

async function inspectOnce(found: string, tool: Tool, facts: MachineFacts): Promise<Inspected> {
  const { mtimeMs, size } = statSync(found);
  const era = isShim(found, tool.locate) ? Math.floor(Date.now() / SHIM_TRUST_MS) : 0;
  const choices = Object.entries(process.env).filter(([name]) =>
    /(ENV|^(ASDF|MISE)_\w+)_VERSION$|^RUSTUP_TOOLCHAIN$/.test(name),
  );
  // The PATH decides only which of the commands that it `needs` are found.
  const companions = tool.needs && process.env.PATH;
  const file = [found, realpathSync(found), mtimeMs, size];
  const subject = ["toolchain", file, era, choices, tool, companions, systemStamp()];
  const known = facts.recall<Inspected>(subject);
  if (known && "executable" in known && which(known.executable)) return known;
  const inspected = await inspect(found, tool);
  // A failure is never trusted, but it must replace an earlier success.
  facts.remember(subject, inspected);
  return inspected;
}

async function firstThatRuns(found: Iterable<string>, tool: Tool, facts: MachineFacts): Promise<Inspected> {
  let refused: Inspected | undefined;
  const seen = new Set<string>();
  for (const command of found) {
    const place = join(realpathSync(dirname(command)), basename(command));
    if (seen.has(place)) continue;
    seen.add(place);
    const inspected = await inspectOnce(command, tool, facts);
    if ("executable" in inspected) return inspected;
    refused ??= inspected;
  }
  return refused ?? { cause: `${basename(tool.commands[0] ?? "")} is not on the PATH` };
}

/** The first that runs and fits the contest's pin: from `golf install`, or else from the PATH. */
export async function findToolchain(language: Language, facts = FRESH_FACTS): Promise<Toolchain> {
  const found = await firstThatRuns(candidates(language), language.tool, facts);
  if ("executable" in found) return found;
  throw new MissingToolError(
    `${language.name} is not available: ${found.cause}. Install it with: ${installCommand(language)}`,
  );
}

/** The toolchain in one conda environment, if it has one that runs. */
export async function toolchainIn(prefix: string, language: Language): Promise<Toolchain | undefined> {
  const found = await firstThatRuns(inPrefix(prefix, language.tool), language.tool, FRESH_FACTS);
  return "executable" in found ? found : undefined;
}

/** Whether there is a tool to try. It is quick, since the tool itself is not asked for its version. */
export async function seemsPresent(language: Language): Promise<boolean> {
  for (const found of candidates(language)) if (await behindShim(found, language.tool.locate)) return true;
  return false;
}
