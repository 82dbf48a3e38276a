import { join } from "node:path";
import { removePath, writeAtomic } from "../files/atomic.ts";
import { parseJson } from "../files/json.ts";
import { readIfPresent } from "../files/read.ts";
import type { Value } from "../model/type.ts";
import { linePerItem } from "./cases.ts";
import { hasFile } from "./challenge.ts";
import { parOf, parScript } from "./code.ts";
import type { Task } from "./task.ts";

const folderOf = ({ challenge }: Task) => join(challenge.workspace.root, "reference", challenge.id);

/** Any other reference has filled in the missing answers already, and may need a language that is not here. */
async function answersOf(task: Task): Promise<Value[]> {
  const solved = hasFile(task.challenge, "reference.ts") ? await task.solve(task.fixed) : undefined;
  return solved ?? task.fixed.map(({ expected }) => expected ?? null);
}

/** reference.ts is pinned as its bundled script, and any other reference by its size. */
async function parPins({ challenge }: Task) {
  const script = await parScript(challenge);
  const size = script ? null : await parOf(challenge);
  return { "par.js": script, "par.txt": size === null ? undefined : `${size}\n` };
}

export function isPinned(task: Task): boolean {
  return ["answers.json", "par.js"].some((file) => readIfPresent(join(folderOf(task), file)));
}

/** Records today's answers and par under reference/, so that a later change to them is noticed. */
export async function pin(task: Task): Promise<void> {
  const pins = { "answers.json": linePerItem(await answersOf(task)), ...(await parPins(task)) };
  for (const [name, content] of Object.entries(pins)) {
    if (content === undefined) removePath(join(folderOf(task), name));
    else writeAtomic(join(folderOf(task), name), content);
  }
}

/** How the challenge has moved from what was pinned, if it has. */
export async function driftOf(task: Task): Promise<string | undefined> {
  const label = `reference/${task.challenge.id}`;
  const bytes = readIfPresent(join(folderOf(task), "answers.json"));
  const pinned = bytes && parseJson(bytes, `${label}/answers.json`).value;
  const answers = await answersOf(task);
  if (!Array.isArray(pinned)) return `${label}/answers.json is missing, or is not a list`;
  if (pinned.length !== answers.length)
    return `${label}/answers.json has ${pinned.length} answers for ${answers.length} cases`;
  const moved = answers.findIndex(
    (answer, index) => JSON.stringify(answer) !== JSON.stringify(pinned[index]),
  );
  if (moved >= 0) return `the answer to case ${moved + 1} differs from ${label}/answers.json`;
  const { "par.js": is, "par.txt": size } = await parPins(task);
  const pinnedSize = readIfPresent(join(folderOf(task), "par.txt"))
    ?.toString()
    .trim();
  if (pinnedSize !== undefined && pinnedSize !== size?.trim())
    return `par is no longer the ${pinnedSize} bytes of ${label}/par.txt`;
  const was = readIfPresent(join(folderOf(task), "par.js"));
  if (was?.toString() === is?.toString()) return undefined;
  return `the bundled reference (${is?.length ?? 0} bytes) differs from ${label}/par.js (${was?.length ?? 0} bytes)`;
}

/** Only such pins follow a change of the cases. Those that had drifted are left for the organiser to notice. */
export const hasCurrentPins = async (task: Task) => isPinned(task) && (await driftOf(task)) === undefined;
