import { expect, test, vi } from "vitest";
import { golf, pathWith } from "../testing/command.ts";
import { tempFolder } from "../testing/contest.ts";
import { lacksSandboxNamed } from "../testing/sandboxes.ts";
import { writeScripts } from "../testing/toolchains.ts";
import { findSandbox } from "./availability.ts";

test.skipIf(lacksSandboxNamed("landlock"))("where bubblewrap cannot start, Landlock is used", async () => {
  const broken = writeScripts(tempFolder(), { bwrap: "echo 'bwrap: No permissions' >&2; exit 1" });
  const env = { PATH: `${broken}:${process.env.PATH}`, GOLF_SANDBOX: "" };
  const { json } = await golf(tempFolder(), ["doctor", "javascript", "--json"], { env });
  expect(json).toMatchObject({ ok: true, sandbox: { ok: true, kind: "landlock" } });
});

test.skipIf(lacksSandboxNamed("bubblewrap"))("bubblewrap comes first", async () => {
  vi.stubEnv("GOLF_SANDBOX", "");
  expect((await findSandbox("required")).sandbox.kind).toBe("bubblewrap");
});

test.skipIf(process.platform !== "linux")(
  "with neither bubblewrap nor a C compiler, both fixes are named",
  async () => {
    vi.stubEnv("GOLF_SANDBOX", "");
    vi.stubEnv("XDG_CACHE_HOME", tempFolder());
    vi.stubEnv("PATH", pathWith());
    await expect(findSandbox("required")).rejects.toThrow(/install bubblewrap.*C compiler.*install gcc/);
  },
);

test("a name that is no sandbox's is an error, even where none is required", async () => {
  vi.stubEnv("GOLF_SANDBOX", "docker");
  await expect(findSandbox("auto")).rejects.toThrow('GOLF_SANDBOX is "docker". Use bubblewrap or landlock');
});
