import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { isRoot } from "../contest/contest.ts";
import { InputError } from "../errors.ts";
import { setJsonValue } from "../files/edit-json.ts";
import { entriesOf } from "../files/read.ts";
import { LATER } from "../model/period.ts";
import { init } from "./init.ts";

// A volume cannot be renamed into place. So the contest is made in a folder inside it, and moved up once it is whole.
const UNFINISHED = ".golf-new.tmp";
const WHOLE = ".golf-new";

/** A new disk has the first, and macOS adds the second to any folder that it shows. */
const AS_EMPTY = ["lost+found", ".DS_Store", UNFINISHED];

async function prepare(root: string, challenges: string | undefined): Promise<void> {
  const [other] = entriesOf(root).filter(({ name }) => !AS_EMPTY.includes(name));
  if (other)
    throw new InputError(
      `${root} holds ${other.name} but no challenges/ folder, so it is neither empty nor a contest. Nothing was changed. Use an empty folder or volume.`,
    );
  const draft = join(root, UNFINISHED);
  rmSync(draft, { recursive: true, force: true });
  await init(draft, { title: "Code golf", with: challenges ? [challenges] : undefined });
  setJsonValue(join(draft, "contest.json"), "contest.json", ["opens"], LATER);
  renameSync(draft, join(root, WHOLE));
}

/**
 * Makes a contest that is not open yet, if the folder is empty, and gives whether it did. A call that was killed is
 * finished by the next. `challenges` is as for `golf init --with`.
 */
export async function initToServe(root: string, challenges?: string): Promise<boolean> {
  if (existsSync(join(root, "challenges")) && isRoot(root)) return false;
  const whole = join(root, WHOLE);
  if (!existsSync(whole)) await prepare(root, challenges);
  // challenges/ is what makes a folder a contest, so it goes last.
  const names = entriesOf(whole).flatMap(({ name }) => (name === "challenges" ? [] : name));
  for (const name of [...names, "challenges"])
    if (!existsSync(join(root, name))) renameSync(join(whole, name), join(root, name));
  rmSync(whole, { recursive: true });
  return true;
}
