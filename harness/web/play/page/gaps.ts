// Judges as far as a page can where some of a challenge's code is left out, and notes all that it could not judge.
import type { Checker } from "../../../challenge/own-code.ts";
import type { SolutionReport } from "../../../judge/report.ts";
import { type TaskToJudge, taskWith } from "../../../judge/task.ts";
import { plural } from "../../../text/phrases.ts";
import { PAGE_LANGUAGES } from "./languages.ts";
import type { PageTask } from "./task.ts";

/** Something that the real judge would have judged. */
export interface Gap {
  /** What was not judged and why, in words that follow "could not judge". */
  text: string;
  /** What it leaves in doubt: only the score, or the verdict, or even whether the results were right. */
  doubts: "score" | "verdict" | "results";
}

export interface PartlyJudged extends SolutionReport {
  task: TaskToJudge;
  /** Empty after a failure, which no further judging could undo. */
  gaps: Gap[];
}

type JudgeOn = (task: TaskToJudge) => Promise<SolutionReport>;

const DIFFERS =
  "gave another answer than the reference, and only the checker can tell whether it is right too";

/** It takes every result, or with `isStrict` all but those that differ from a known answer. */
const standIn = (task: PageTask, isStrict: boolean): Checker => ({
  label: "the checker",
  check: async (claims) =>
    claims.map(({ item, output }) =>
      isStrict && item.expected !== undefined && !task.isExpected(item, output) ? DIFFERS : undefined,
    ),
});

async function withoutForeignVariants(task: PageTask, judgeOn: JudgeOn): Promise<PartlyJudged> {
  const gaps: Gap[] = [];
  const runnable = taskWith(task, {
    async variants(solution) {
      const all = await task.variants(solution);
      if (all === "too many") return all;
      const foreign = all.filter(({ language }) => !PAGE_LANGUAGES.includes(language));
      const names = [...new Set(foreign.map(({ language }) => language.name))].join(", ");
      const text = `${plural(foreign.length, "variant")} in ${names}, which this page cannot run`;
      gaps.splice(0, 1, ...(foreign.length > 0 ? [{ text, doubts: "results" as const }] : []));
      // Only the checker could tell that a variant fails.
      return all.filter(
        (variant) => !foreign.includes(variant) && !(variant.mustFail && task.data.leftOut.check),
      );
    },
  });
  return { ...(await judgeOn(runnable)), task, gaps };
}

/** A result that equals the known answer is right. Any other of the right type may be, so it is never called wrong. */
async function withoutChecker(task: PageTask, reason: string, judgeOn: JudgeOn): Promise<PartlyJudged> {
  const judgeWith = (isStrict: boolean) =>
    withoutForeignVariants(task.withCode({ checker: standIn(task, isStrict) }), judgeOn);
  const strict = await judgeWith(true);
  const judged = strict.report.verdict === "wrong" ? await judgeWith(false) : strict;
  const { fixed, random } = task.data;
  const isKnown =
    judged === strict &&
    [...fixed, ...random].every(
      ({ expected, error, outcomes }) => expected !== undefined || error || outcomes,
    );
  const what = isKnown
    ? "any rule that the checker adds, such as one on the source"
    : "whether the results are right";
  const gap: Gap = { text: `${what}, since the checker ${reason}`, doubts: isKnown ? "verdict" : "results" };
  const failure = judged.report.failure ?? strict.report.failure;
  return { ...judged, report: { ...judged.report, failure }, gaps: [gap, ...judged.gaps] };
}

export async function judgeWhatItCan(task: PageTask, judgeOn: JudgeOn): Promise<PartlyJudged> {
  const { leftOut } = task.data;
  const judged = await (leftOut.check
    ? withoutChecker(task, leftOut.check, judgeOn)
    : withoutForeignVariants(task, judgeOn));
  if (judged.report.verdict !== "pass") return { ...judged, gaps: [] };
  const others: (Gap | false | "" | undefined)[] = [
    leftOut.variants && {
      text: `the variants of the source, since the code that makes them ${leftOut.variants}`,
      doubts: "results",
    },
    leftOut.score && { text: `the score, since the code that gives it ${leftOut.score}`, doubts: "score" },
  ];
  return { ...judged, gaps: [...judged.gaps, ...others.flatMap((gap) => gap || [])] };
}
