// With no mounts, each run's folders have names of their own. Nothing that is judged or shown may depend on those.
import { realpathSync } from "node:fs";
import { tmpdir } from "node:os";
import { BOX, BOX_PREFIX } from "../box.ts";
import { SCRATCH } from "../scratch.ts";

/** What follows the prefix in the path of a box's files, or of a run's scratch folder. */
const FOLDER = /^[\w.-]+\/(?:(files-\w{6})|run-[\w-]+\/tmp)/;

/** Gives output with /box and /tmp in place of the real folders. */
export function withUsualPaths(output: Buffer): Buffer {
  if (output.length === 0 || !output.includes(BOX_PREFIX)) return output;
  const prefix = Buffer.from(`${realpathSync(tmpdir())}/${BOX_PREFIX}`).toString("latin1");
  const [start, ...rests] = output.toString("latin1").split(prefix);
  const renamed = rests.map((rest) =>
    FOLDER.test(rest) ? rest.replace(FOLDER, (_, isBox) => (isBox ? BOX : SCRATCH)) : prefix + rest,
  );
  return Buffer.from(start + renamed.join(""), "latin1");
}
