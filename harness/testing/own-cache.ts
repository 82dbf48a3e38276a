// Gives a run of the tests a cache folder of its own, so that nothing which other code cached can change a result.
import { chmodSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { storeFolder } from "../languages/toolchains/store.ts";

export default function setUp() {
  const folder = mkdtempSync(join(tmpdir(), "golf-test-cache-"));
  chmodSync(folder, 0o755);
  // What `golf install` has installed stays in sight.
  process.env.GOLF_TOOLCHAINS = storeFolder();
  process.env.XDG_CACHE_HOME = folder;
  return () => rmSync(folder, { recursive: true, force: true });
}
