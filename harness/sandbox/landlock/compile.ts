// The launcher travels as C source. It is compiled on first use, and kept in the user's cache.
import { execFile } from "node:child_process";
import { lstatSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { HarnessError, messageOf } from "../../errors.ts";
import { writeAtomic } from "../../files/atomic.ts";
import { hashOf } from "../../files/hash.ts";
import { isOursAlone, userCacheFolder } from "../../files/user-cache.ts";
import { onceForKey } from "../../once.ts";
import { Box } from "../box.ts";
import { SYSTEM_PATH, which } from "../which.ts";
import { LAUNCHER_SOURCES } from "./sources.ts";

const COMPILERS = ["cc", "gcc", "clang"];
const INSTALL = "sudo apt-get install gcc libc6-dev";

/** Gives the program, in a box that lasts as long as this process. */
async function compile(): Promise<string> {
  const compiler = COMPILERS.map((name) => which(name)).find(Boolean);
  if (!compiler) throw new HarnessError(`its launcher needs a C compiler, once (${INSTALL})`);
  const box = new Box();
  process.once("exit", () => box.remove());
  for (const [name, source] of Object.entries(LAUNCHER_SOURCES)) box.write(name, source);
  const args = [
    "-O1",
    "-o",
    "launcher",
    ...Object.keys(LAUNCHER_SOURCES).filter((name) => name.endsWith(".c")),
  ];
  const env = { ...process.env, PATH: `${process.env.PATH}:${SYSTEM_PATH}` };
  await promisify(execFile)(compiler, args, { cwd: box.files, env }).catch((error) => {
    const said = /^.*error.*/m.exec(error.stderr)?.[0] ?? messageOf(error).split("\n")[0];
    throw new HarnessError(`${compiler} cannot compile its launcher (${said}). Try: ${INSTALL}`);
  });
  return join(box.files, "launcher");
}

const isTrusted = (folder: string, file: string) =>
  which(file) !== undefined && [folder, file].every((path) => isOursAlone(lstatSync(path)));

async function cachedOrCompiled(folder: string): Promise<string> {
  const file = join(folder, hashOf(process.arch, ...Object.values(LAUNCHER_SOURCES)));
  if (isTrusted(folder, file)) return file;
  const compiled = await compile();
  try {
    mkdirSync(folder, { recursive: true, mode: 0o755 });
    writeAtomic(file, readFileSync(compiled), { mode: 0o755 });
  } catch {
    // The next command compiles it again.
  }
  return isTrusted(folder, file) ? file : compiled;
}

const launchers = new Map<string, Promise<string>>();

/** The launcher's path. A `HarnessError` says why there is none. */
export function findLauncher(): Promise<string> {
  const folder = join(userCacheFolder(), "launchers");
  return onceForKey(launchers, folder, () => cachedOrCompiled(folder));
}
