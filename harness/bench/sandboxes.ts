import { execFileSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { medians, PLAIN_ENV, type Row, runNode, type Workbench } from "./measure.ts";

const CONTEST_FILES = ["contest.json", "challenges", "reference", "solutions"];

/** Each record's verdict and convention, by its file. */
function verdictsIn(root: string): Map<string, string> {
  const files = readdirSync(join(root, "solutions"), { recursive: true, encoding: "utf8" });
  return new Map(
    files
      .filter((file) => file.endsWith(".json"))
      .map((file) => {
        const { verdict, convention } = JSON.parse(readFileSync(join(root, "solutions", file), "utf8"));
        return [file, JSON.stringify([verdict, convention])];
      }),
  );
}

/** A record that was not judged again would keep its stored verdict, and so agree for nothing. */
function rejudgeAll(golf: string, root: string, env: NodeJS.ProcessEnv, count: number): void {
  const args = [golf, "score", "--rejudge", "--json"];
  const output = execFileSync(process.execPath, args, { cwd: root, env, stdio: "pipe", encoding: "utf8" });
  const { judged } = JSON.parse(output);
  if (judged !== count) throw new Error(`Only ${judged} of ${count} solutions were judged. Run golf doctor.`);
}

/** Judges this repository's solutions again under each sandbox. It fails if any verdict differs. */
export async function sandboxRows({ golf, repository, folder }: Workbench): Promise<Row[]> {
  const rejudging = (kind: string) => {
    const root = join(folder, kind);
    const env = { ...PLAIN_ENV, GOLF_SANDBOX: kind };
    for (const name of CONTEST_FILES) cpSync(join(repository, name), join(root, name), { recursive: true });
    // Compiles the launcher, off the clock.
    runNode([golf, "doctor", "javascript"], root, env);
    const count = verdictsIn(root).size;
    return { root, run: () => rejudgeAll(golf, root, env, count) };
  };
  const [landlock, bubblewrap] = [rejudging("landlock"), rejudging("bubblewrap")];
  const [measuredMs = 0, baselineMs = 0] = await medians(3, landlock, bubblewrap);
  const [verdicts, expected] = [verdictsIn(landlock.root), verdictsIn(bubblewrap.root)];
  const differing = [...expected.keys()].filter((file) => verdicts.get(file) !== expected.get(file));
  if (differing.length > 0) throw new Error(`The sandboxes disagree on ${differing.join(", ")}`);
  return [
    {
      work: `${expected.size} solutions under Landlock, same verdicts`,
      baseline: "under bubblewrap",
      measuredMs,
      baselineMs,
      target: { atMost: 1.3 },
    },
  ];
}
