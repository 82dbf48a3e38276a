import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { hashOf } from "../files/hash.ts";
import { SharedCache } from "../files/shared-cache.ts";
import type { Prebuild } from "../languages/language.ts";
import { onceForKey } from "../once.ts";
import { boxWith, compileInto } from "./build.ts";
import type { Environment } from "./environment.ts";
import { brokenToolchain } from "./self-test.ts";

const drivers = new SharedCache("drivers");

async function compiled({ files, compile }: Prebuild, environment: Environment): Promise<Buffer> {
  const box = boxWith(files);
  try {
    const failure = await compileInto(box, compile, environment);
    if (failure) throw brokenToolchain(environment, failure.stderr || failure.message);
    return readFileSync(join(box.files, "built"));
  } finally {
    box.remove();
  }
}

function keyOf({ files, compile }: Prebuild, { toolchain }: Environment): string {
  // A tool can be replaced by another build that reports the same version.
  const tool = statSync(toolchain.executable, { throwIfNoEntry: false });
  const madeWith = JSON.stringify([toolchain, tool?.size, tool?.mtimeMs, process.platform, process.arch]);
  return hashOf(madeWith, compile, ...Object.entries(files).flat());
}

/** The compiled drivers of one runner. Each is made once for a toolchain, and kept in the user's cache. */
export class Prebuilds {
  private readonly results = new Map<string, Promise<Buffer>>();

  get(prebuild: Prebuild, environment: Environment): Promise<Buffer> {
    const key = keyOf(prebuild, environment);
    return onceForKey(this.results, key, async () => {
      const cached = drivers.read(key);
      if (cached) return cached;
      const made = await compiled(prebuild, environment);
      drivers.write(key, made);
      return made;
    });
  }
}
