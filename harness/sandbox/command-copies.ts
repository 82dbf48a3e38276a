// Stand-ins for /usr/bin and /bin that hold only the commands which a confinement allows. A mount takes about 0.3 ms, so
// one for each command would treble a sandbox's start. The stand-ins are made once, and kept in the user's cache.
import {
  chmodSync,
  copyFileSync,
  existsSync,
  linkSync,
  lstatSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readlinkSync,
  renameSync,
  rmSync,
  statSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { dirname, join, resolve } from "node:path";
import { hashOf } from "../files/hash.ts";
import { isOursAlone, userCacheFolder } from "../files/user-cache.ts";
import { once } from "../once.ts";
import { Box } from "./box.ts";
import { REFUSAL_SCRIPT } from "./refusal.ts";
import type { Commands } from "./sandbox.ts";
import { STANDARD_COMMANDS, standardCommandPaths } from "./standard-commands.ts";
import { commandFolders, commandFoldersStamp, inCommandFolder } from "./system-folders.ts";
import { which } from "./which.ts";

/** Each upgrade of the system makes a new set of copies. A running server may still use the one before. */
const KEPT_SETS = 3;
const MAX_LINKS = 40;

/** The script that stands in for a refused command, in the folder that `commandCopies` gives. */
export const REFUSAL_FILE = "refusal";

/** Makes a folder all at once. Another process may be making the same one. */
function makeFolder(folder: string, fill: (draft: string) => void): void {
  const draft = mkdtempSync(`${folder}-`);
  try {
    fill(draft);
    renameSync(draft, folder);
  } catch (error) {
    rmSync(draft, { recursive: true, force: true });
    if (!existsSync(folder)) throw error;
  }
}

/** These commands, and each other one that their links pass through. */
function withTargets(paths: readonly string[]): Set<string> {
  const found = new Set<string>();
  for (let path of paths.filter(existsSync)) {
    for (let links = 0; links < MAX_LINKS; links++) {
      const command = inCommandFolder(path);
      if (command) found.add(command);
      if (!lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink()) break;
      path = resolve(dirname(command ?? path), readlinkSync(path));
    }
  }
  return found;
}

const standardPaths = () => withTargets(standardCommandPaths());

function copyStandard(set: string): void {
  for (const path of standardPaths()) {
    if (!lstatSync(path).isFile()) continue;
    copyFileSync(path, join(set, hashOf(path)));
    chmodSync(join(set, hashOf(path)), 0o755);
  }
}

function fillStandIn(folder: string, set: string, { allowed, refused }: Commands): void {
  const refusal = join(folder, REFUSAL_FILE);
  writeFileSync(refusal, REFUSAL_SCRIPT);
  for (const path of commandFolders()) mkdirSync(join(folder, path), { recursive: true });
  // The sandbox may run as another user, whatever the umask.
  for (const path of [REFUSAL_FILE, ...commandFolders()]) chmodSync(join(folder, path), 0o755);
  const standard = standardPaths();
  const shown = new Set([...standard, ...withTargets(allowed)]);
  for (const path of shown) {
    if (lstatSync(path).isSymbolicLink()) symlinkSync(readlinkSync(path), join(folder, path));
    else if (standard.has(path)) linkSync(join(set, hashOf(path)), join(folder, path));
    // A toolchain's own command may be large, so it is mounted over an empty file.
    else writeFileSync(join(folder, path), "");
  }
  for (const path of refused)
    if (inCommandFolder(path) && !shown.has(path)) linkSync(refusal, join(folder, path));
}

function removeOldSets(store: string): void {
  const madeAt = (path: string) => statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  // A name with a dash is a draft, which another process may be filling.
  const sets = readdirSync(store).flatMap((name) => (name.includes("-") ? [] : join(store, name)));
  for (const set of sets.sort((a, b) => madeAt(b) - madeAt(a)).slice(KEPT_SETS))
    rmSync(set, { recursive: true, force: true });
}

function copiesIn(store: string, commands: Commands): string {
  const set = join(store, hashOf(commandFoldersStamp(), STANDARD_COMMANDS.join(), REFUSAL_SCRIPT));
  const folder = join(set, `for-${hashOf(JSON.stringify(commands))}`);
  if (existsSync(folder)) return folder;
  if (!existsSync(set)) {
    makeFolder(set, (draft) => {
      copyStandard(draft);
      chmodSync(draft, 0o711);
    });
    removeOldSets(store);
  }
  makeFolder(folder, (draft) => {
    fillStandIn(draft, set, commands);
    for (const path of [draft, join(draft, "usr")]) chmodSync(path, 0o711);
  });
  return folder;
}

/** Nothing if the cache cannot be written, if another user could write to it, or if its files cannot be run. */
function cachedCopies(commands: Commands): string | undefined {
  try {
    const store = join(userCacheFolder(), "commands");
    if (!existsSync(store)) mkdirSync(store, { recursive: true, mode: 0o755 });
    const folder = isOursAlone(lstatSync(store)) ? copiesIn(store, commands) : undefined;
    return folder && which(join(folder, REFUSAL_FILE)) && folder;
  } catch {
    return undefined;
  }
}

const temporaryStore = once(() => {
  const box = new Box();
  chmodSync(box.folder, 0o711);
  process.once("exit", () => box.remove());
  return box.files;
});

/** A folder with a stand-in at the path of each command folder. `isForOtherUser` keeps it out of the home folder. */
export function commandCopies(commands: Commands, isForOtherUser: boolean): string {
  return (isForOtherUser ? undefined : cachedCopies(commands)) ?? copiesIn(temporaryStore(), commands);
}
