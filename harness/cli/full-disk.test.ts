import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";
import { which } from "../sandbox/which.ts";
import { GOLF, withoutProgress } from "../testing/command.ts";
import { enter, makeContest, tempFolder } from "../testing/contest.ts";
import { lacksSandbox } from "../testing/tools.ts";

// The contest is copied to a small disk in memory, which is left with less and less room.
const ON_A_FULL_DISK = `
cp -r "$1"/. "$2" && cd "$2" || exit
for pages in 0 1 2 3 4 5 6 40; do
  rm -f filler; cat /dev/zero >filler 2>/dev/null; truncate -s -$((pages * 4096)) filler
  "$3" "$4" submit add a.js --golfer g$pages --sandbox off >/dev/null; echo "g$pages $?"
  "$3" -e 'JSON.parse(fs.readFileSync("scoreboard.json"))' || exit
done
"$3" "$4" score --sandbox off --json`;

test.skipIf(lacksSandbox)("a full disk is reported, and leaves nothing cut short", async () => {
  const [root, disk] = [makeContest({ "a.js": `(a,b)=>a+b//${"x".repeat(6000)}` }), tempFolder()];
  await enter(root, "ada", "add", "js", "a=>b=>a+b");
  const mount = ["--dev-bind", "/", "/", "--size", "1048576", "--tmpfs", disk];
  const script = ["sh", "-c", ON_A_FULL_DISK, "sh", root, disk, process.execPath, GOLF];
  const { status, stdout, stderr } = spawnSync(which("bwrap"), [...mount, ...script], { encoding: "utf8" });
  expect(status, stderr).toBe(0);
  expect(stdout).toMatch(/^g0 3\n(g\d [03]\n)+g40 0\n/);
  expect(
    new Set(
      withoutProgress(stderr)
        .trim()
        .split("\n")
        .map((line) => /the disk is full/.test(line) || line),
    ),
  ).toEqual(new Set([true]));
  const { notices, scoreboard } = JSON.parse(stdout.slice(stdout.indexOf("{")));
  const ranked = scoreboard.challenges.add.entries;
  expect(notices).toEqual([]);
  expect(ranked.map(({ golfer }) => golfer)).toEqual(
    expect.arrayContaining(["ada", ...stdout.match(/g\d+(?= 0)/g)]),
  );
  expect(new Set(ranked.map(({ bytes }) => bytes))).toEqual(new Set([9, 6012]));
});
