// What the sandbox must show of the machine for an executable to run.
import { existsSync, realpathSync } from "node:fs";
import { homedir } from "node:os";
import { basename, dirname, join, resolve } from "node:path";
import { isInside } from "../../files/inside.ts";
import { entriesOf } from "../../files/read.ts";
import { baseMounts, pastRootLink } from "../../sandbox/system-folders.ts";
import { SYSTEM_PATH, which } from "../../sandbox/which.ts";
import { ask } from "./ask.ts";
import { scriptStart } from "./shims.ts";
import { condaPrefixOf } from "./store.ts";

// Homebrew's etc and var are left out, since they hold its services' passwords and data.
const HOMEBREW_FOLDERS = ["Cellar", "opt", "lib", "include", "share", "bin"];

const NIX_PATH = "/nix/var/nix/profiles/default/bin:/run/current-system/sw/bin";

const isSystemFile = (path: string) => /^\/(usr|s?bin|lib(32|64)?)\//.test(path);

const isBaseLibrary = (path: string) => baseMounts().some((folder) => isInside(pastRootLink(path), folder));

const isPrivate = (folder: string) =>
  isInside(homedir(), folder) || folder === join(homedir(), ".local") || folder === "/tmp";

/** The install prefix, unless that would also show the home folder's own files. */
function prefixOf(executable: string): string {
  const npmPackage = /^.*\/node_modules\/(@[^/]+\/)?[^/]+(?=\/)/.exec(executable)?.[0];
  if (npmPackage) return npmPackage;
  const prefix = dirname(dirname(executable));
  return basename(dirname(executable)) === "bin" && !isPrivate(prefix) ? prefix : executable;
}

/** The packages that a Nix package needs. Nix copies flakes into its store, so the rest may hold a contest. */
async function nixClosure(executable: string): Promise<string[]> {
  const store = /^.*\/nix\/store(?=\/)/.exec(executable)?.[0];
  if (!store) return [];
  const nix = which("nix-store") ?? which("nix-store", NIX_PATH);
  // An image that Nix built has the store without Nix, and only what was put in it on purpose.
  if (!nix) return [store];
  const listed = (await ask(nix, ["--query", "--requisites", executable])).stdout;
  return listed.split("\n").filter((path) => path.startsWith("/"));
}

/** Shared libraries and their loader, by the names that the executable asks for and by their real ones. */
async function librariesOf(executable: string): Promise<string[]> {
  const ldd = which("ldd") ?? which("ldd", SYSTEM_PATH);
  const listed = ldd ? (await ask(ldd, [executable])).stdout : "";
  return [...listed.matchAll(/(?:^\s*|=> )(\/.*?)(?= =>| \(0x)/gm)]
    .flatMap(([, path = ""]) => (existsSync(path) ? [resolve(path), realpathSync(path)] : []))
    .filter((path) => !isBaseLibrary(path));
}

async function needsOf(executable: string, isStandalone: boolean): Promise<string[]> {
  const conda = condaPrefixOf(executable);
  if (conda && !isPrivate(conda)) return [conda];
  // The system's own packages keep to its folders.
  if (isSystemFile(executable) && !/^\/usr\/local\/|\/node_modules\//.test(executable)) return [];
  const homebrew = /^(.+)\/Cellar\//.exec(executable)?.[1];
  if (homebrew) return HOMEBREW_FOLDERS.map((folder) => join(homebrew, folder));
  const closure = await nixClosure(executable);
  if (closure.length > 0) return closure;
  const interpreter = which(/^#! *(\/\S+)/.exec(scriptStart(executable) ?? "")?.[1] ?? "");
  if (!interpreter)
    return [isStandalone ? executable : prefixOf(executable), ...(await librariesOf(executable))];
  const real = realpathSync(interpreter);
  const own = isSystemFile(real) ? [] : [prefixOf(real), interpreter, ...(await librariesOf(real))];
  return [prefixOf(executable), ...own];
}

export function expand(path: string): string[] {
  if (!path.endsWith("*")) return [path];
  const start = basename(path).slice(0, -1);
  return entriesOf(dirname(path)).flatMap(({ name }) =>
    name.startsWith(start) ? [join(dirname(path), name)] : [],
  );
}

export async function mountsFor(executables: string[], isStandalone = false): Promise<string[]> {
  const all = [
    ...new Set((await Promise.all(executables.map((each) => needsOf(each, isStandalone)))).flat()),
  ];
  return all.filter((path) => !all.some((other) => other !== path && isInside(path, other)));
}
