// Which languages a workflow's run has to install. All of them would take longer than the judging.
import type { Contest } from "../../contest/contest.ts";
import { codeLanguages } from "../../contest/needed-languages.ts";
import { type ContestState, readContestState } from "../../contest/state.ts";
import { languageOf } from "../../contest/submissions/submission.ts";
import { languageOfFile } from "../../languages/index.ts";
import type { Language } from "../../languages/language.ts";
import { hasOpened } from "../../model/period.ts";
import { changedPaths, Repository, type Tree } from "./git.ts";
import type { Merge } from "./merges.ts";
import { isRecordPath, recordIn } from "./rules.ts";

interface Use {
  challenge: string | undefined;
  language: Language | undefined;
}

function usesIn(
  { contest, challenges }: ContestState,
  repository: Repository,
  before: Tree,
  after: Tree,
): Use[] {
  const { languages } = contest;
  return changedPaths(before, after).flatMap((path) => {
    const file = isRecordPath(path) ? path.slice(0, -".json".length) : path;
    if (!file.startsWith("solutions/") || !after.has(file)) return [];
    const record = recordIn(contest, file, repository.read(after.get(`${file}.json`)));
    const id = file.split("/")[1];
    const { allowed } = challenges.find(({ challenge }) => challenge.id === id)?.challenge ?? contest;
    const language = record
      ? languages.find((each) => each.id === record.language)
      : languageOfFile(file, languages, allowed);
    return [{ challenge: id, language }];
  });
}

/** The ids of the languages that checking a pull request, or settling merged ones, will run. */
export async function languagesToJudge(
  contest: Contest,
  work: { head: string } | { merges: Merge[] },
): Promise<string[]> {
  const repository = new Repository(contest.root);
  const treeOf = (revision: string) => repository.tree(repository.commit(revision));
  const whole = await readContestState(contest);
  const { challenges } = whole;
  const changes =
    "head" in work
      ? [{ before: repository.mergeBase("HEAD", repository.commit(work.head)) ?? "HEAD", after: work.head }]
      : work.merges;
  const uses = [
    ...changes.flatMap(({ before, after }) => usesIn(whole, repository, treeOf(before), treeOf(after))),
    // Settling ends with `golf score`, which also does the final judging.
    ...("merges" in work ? challenges : []).flatMap((state) =>
      [...state.due(), ...state.awaitingFinal()].map((stored) => ({
        challenge: state.challenge.id,
        language: languageOf(stored),
      })),
    ),
  ];
  const touched = challenges.filter(({ challenge: { id } }) => uses.some((use) => use.challenge === id));
  const used = new Set([
    ...uses.map(({ language }) => language),
    ...touched.flatMap(({ challenge }) => codeLanguages(challenge)),
  ]);
  return contest.languages.filter((language) => used.has(language)).map(({ id }) => id);
}

/** The ids of the languages that writing the site will run: those of the open challenges' own code. */
export async function languagesOfSite(contest: Contest): Promise<string[]> {
  const { challenges } = await readContestState(contest);
  const open = challenges.map(({ challenge }) => challenge).filter((challenge) => hasOpened(challenge));
  return [...new Set(open.flatMap(codeLanguages).map(({ id }) => id))];
}
