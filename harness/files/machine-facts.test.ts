import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { doctor, openContest } from "../index.ts";
import { REFERENCE_LANGUAGE } from "../languages/index.ts";
import { findToolchain } from "../languages/toolchains/toolchain.ts";
import { findSandbox } from "../sandbox/availability.ts";
import { which } from "../sandbox/which.ts";
import { golf } from "../testing/command.ts";
import { enter, makeContest, snapshot, tempFolder, writeFiles } from "../testing/contest.ts";
import { lacksSandboxNamed } from "../testing/sandboxes.ts";
import { writeScripts } from "../testing/toolchains.ts";
import { lacksLanguage } from "../testing/tools.ts";
import { FRESH_FACTS, KNOWN_FACTS } from "./machine-facts.ts";

test("a tool is asked for its version once for all contests, and again by doctor or when it changes", async () => {
  const folder = tempFolder();
  const install = (version) =>
    writeScripts(folder, {
      five: `[ "$1" = --version ] && echo >>${folder}/asked && echo ${version} || echo 5`,
    });
  const five = { extension: "five", command: [join(folder, "five"), "{source}"], version: ["--version"] };
  const newContest = () => makeContest({ "contest.json": { extraLanguages: { five } } });
  const timesAskedAfter = async (work) => {
    await work(newContest());
    return readFileSync(join(folder, "asked"), "utf8").length;
  };
  const submit = (root) => enter(root, "ada", "add", "five", "x");
  install("1.0");
  expect([await timesAskedAfter(submit), await timesAskedAfter(submit)]).toEqual([1, 1]);
  expect(await timesAskedAfter((root) => doctor(openContest(root), "auto", { languages: ["five"] }))).toBe(2);
  install("1.10");
  expect(await timesAskedAfter(submit)).toBe(3);
});

test.skipIf(lacksSandboxNamed("bubblewrap") || (await lacksLanguage("c"))).for([
  ["js", "(a,b)=>a+b"],
  ["c", "f(a,b){return a+b;}"],
])("a sandbox that breaks after its trial changes no verdict in .%s", async ([extension, source]) => {
  const { bin, breakIt } = breakable("bwrap", which("bwrap"));
  const root = makeContest({ [`solutions/add/ada/a.${extension}`]: source });
  const env = { PATH: `${bin}:${process.env.PATH}`, GOLF_SANDBOX: "bubblewrap" };
  expect((await golf(root, ["score"], { env })).status).toBe(0);
  const before = snapshot(join(root, "solutions"));
  breakIt();
  expect(await golf(root, ["score", "--rejudge"], { env })).toMatchObject({
    status: 3,
    stderr: expect.stringContaining("No permissions"),
  });
  expect(snapshot(join(root, "solutions"))).toEqual(before);
});

/** A command that hands over to `real` until its folder has a file named `broken`. */
function breakable(name, real) {
  const bin = tempFolder();
  writeScripts(bin, {
    [name]: `[ -e ${bin}/broken ] && echo '${name}: No permissions' >&2 && exit 1\nexec ${real} "$@"`,
  });
  return { bin, breakIt: () => writeFiles(bin, { broken: "" }) };
}

test.skipIf(lacksSandboxNamed("bubblewrap"))(
  "a sandbox that has failed a new trial is no longer trusted",
  async () => {
    const { bin, breakIt } = breakable("bwrap", which("bwrap"));
    vi.stubEnv("PATH", `${bin}:${process.env.PATH}`);
    vi.stubEnv("GOLF_SANDBOX", "bubblewrap");
    const kindBy = async (facts) => (await findSandbox("auto", facts)).sandbox.kind;
    expect(await kindBy(KNOWN_FACTS)).toBe("bubblewrap");
    breakIt();
    expect([await kindBy(FRESH_FACTS), await kindBy(KNOWN_FACTS)]).toEqual(["none", "none"]);
  },
);

test("nor is a tool that has failed a new inspection", async () => {
  const { bin, breakIt } = breakable("five", "echo 1.0");
  const tool = { commands: [join(bin, "five")], version: ["--version"] };
  const five = { ...REFERENCE_LANGUAGE, id: "five", tool };
  expect((await findToolchain(five, KNOWN_FACTS)).version).toBe("1.0");
  breakIt();
  for (const facts of [FRESH_FACTS, KNOWN_FACTS])
    await expect(findToolchain(five, facts)).rejects.toThrow("does not run");
});
