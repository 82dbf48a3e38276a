// `npm run bench`, or `npm run bench -- checking scale` for some groups. Each row is a ratio within this run.
// The words after `languages` that are not groups name the languages to measure. `power`, by itself, is in power.ts.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { tableText } from "../cli/table.ts";
import { print, warn } from "../cli/terminal.ts";
import { grouped } from "../text/phrases.ts";
import { addingRows } from "./adding.ts";
import { checkingRows } from "./checking.ts";
import { gridRows } from "./grids.ts";
import { hangRows } from "./hangs.ts";
import { type LanguageRow, languageRows } from "./languages.ts";
import type { Workbench } from "./measure.ts";
import { playRows } from "./play.ts";
import { powerTable } from "./power.ts";
import { programRows } from "./programs.ts";
import { sandboxRows } from "./sandboxes.ts";
import { scaleRows } from "./scale.ts";
import { serverRows } from "./server.ts";
import { shrinkRows } from "./shrink.ts";

const MAX_MIB = 400;

const GROUPS: Record<string, (workbench: Workbench) => Promise<LanguageRow[]>> = {
  checking: checkingRows,
  play: playRows,
  adding: addingRows,
  hangs: hangRows,
  programs: programRows,
  languages: (workbench) => languageRows(workbench, languageNames),
  grids: gridRows,
  sandboxes: sandboxRows,
  scale: scaleRows,
  server: serverRows,
  shrink: shrinkRows,
};

/** The ratio, the target, and whether it is met. */
function compared({ measuredMs, baselineMs, target }: LanguageRow): [string, string, boolean] {
  const slower = `${(measuredMs / baselineMs).toFixed(2)}x`;
  if (!target) return [slower, "", true];
  if ("atMost" in target)
    return [slower, `at most ${target.atMost}x`, measuredMs <= target.atMost * baselineMs];
  const faster = `${(baselineMs / measuredMs).toFixed(1)}x faster`;
  return [faster, `${target.fasterBy}x faster`, baselineMs >= target.fasterBy * measuredMs];
}

function cellsOf(row: LanguageRow) {
  const { work, baseline, measuredMs, baselineMs, peakMiB, unit } = row;
  const [ratio, goal, holds] = compared(row);
  const time = (ms: number) => (ms < 10 ? ms.toFixed(1) : grouped(Math.round(ms))) + (unit ? ` ${unit}` : "");
  const verdict = holds && (peakMiB ?? 0) < MAX_MIB ? "met" : "MISSED";
  return [work, time(measuredMs), baseline, time(baselineMs), ratio, goal, goal && verdict, peakMiB ?? null];
}

const repository = process.cwd();
const words = process.argv.slice(2);
if (words.join() === "power") {
  print(await tableText(powerTable()));
  process.exit();
}
const languageNames = words.filter(
  (word, at) => !(word in GROUPS) && words.slice(0, at).includes("languages"),
);
const wanted = words.filter((word) => !languageNames.includes(word));
const rows: LanguageRow[] = [];
for (const name of wanted.length ? wanted : Object.keys(GROUPS)) {
  const group = GROUPS[name];
  if (!group) throw new Error(`No benchmark "${name}". Use: ${Object.keys(GROUPS).join(", ")}.`);
  warn(`Measuring ${name}`);
  const folder = mkdtempSync(join(tmpdir(), "golf-bench-"));
  try {
    rows.push(...(await group({ golf: join(repository, "dist/golf.cjs"), repository, folder })));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
const columns = ["work", "ms>", "baseline", "ms>", "ratio>", "target", "", "peak MiB>"];
print(await tableText({ columns, rows: rows.map((row) => ({ cells: cellsOf(row) })) }));
