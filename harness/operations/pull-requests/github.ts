import * as v from "valibot";
import { instant } from "../../files/instant.ts";
import { GitHubApi, type Pause } from "./github-api.ts";

export interface MergedPull {
  number: number;
  author: string;
  head: string;
  fromFork: boolean;
  opened: string;
  merged: string;
}

const PAGE = 100;
// GitHub may take a while after a merge to know which pull request a commit came from.
const INDEX_PAUSES_MS = [2000, 4000, 8000, 16_000, 30_000, 60_000];

const pullsSchema = v.array(
  v.object({
    number: v.number(),
    user: v.nullable(v.object({ login: v.string() })),
    created_at: instant,
    merged_at: v.nullable(instant),
    head: v.object({
      sha: v.pipe(v.string(), v.hexadecimal()),
      repo: v.nullable(v.object({ id: v.number() })),
    }),
    base: v.object({ ref: v.string(), repo: v.object({ id: v.number(), default_branch: v.string() }) }),
  }),
);

const closedPullsSchema = v.array(
  v.object({ merged_at: v.nullable(instant), merge_commit_sha: v.nullish(v.string()) }),
);

const runsSchema = v.object({
  workflow_runs: v.array(v.object({ head_sha: v.string(), created_at: instant })),
});

type Run = v.InferOutput<typeof runsSchema>["workflow_runs"][number];

const earliest = (times: string[]) => times.toSorted((a, b) => Date.parse(a) - Date.parse(b))[0];

/** The facts that only GitHub can vouch for. */
export class GitHub {
  private readonly api: GitHubApi;
  private recentMerges: Set<string> | undefined;

  constructor(variables: Record<string, string | undefined>, pause?: Pause) {
    this.api = new GitHubApi(variables, pause);
  }

  /** This list comes from the pull requests themselves, so it does not wait for the index of commits. */
  private async isRecentMerge(commit: string): Promise<boolean> {
    if (!this.recentMerges) {
      const path = `pulls?state=closed&sort=updated&direction=desc&per_page=${PAGE}`;
      const closed = await this.api.get(path, closedPullsSchema);
      this.recentMerges = new Set(closed.flatMap((pull) => (pull.merged_at && pull.merge_commit_sha) || []));
    }
    return this.recentMerges.has(commit);
  }

  /**
   * The pull requests that brought a commit to the default branch; none for a direct push.
   * It gives nothing for a merge whose pull request GitHub still cannot name after two minutes.
   */
  async pullsBehind(commit: string, looksMerged: () => boolean): Promise<MergedPull[] | undefined> {
    const ask = () => this.api.get(`commits/${commit}/pulls?per_page=${PAGE}`, pullsSchema);
    let listed = await ask();
    const pauses = [...INDEX_PAUSES_MS];
    while (!listed.some((pull) => pull.merged_at) && (looksMerged() || (await this.isRecentMerge(commit)))) {
      const pauseMs = pauses.shift();
      if (pauseMs === undefined) return undefined;
      await this.api.pause(pauseMs);
      listed = await ask();
    }
    return listed.flatMap(({ number, user, head, base, created_at: opened, merged_at: merged }) => {
      if (!merged || base.ref !== base.repo.default_branch) return [];
      const fromFork = head.repo?.id !== base.repo.id;
      return [{ number, author: user?.login ?? "ghost", head: head.sha, fromFork, opened, merged }];
    });
  }

  /** GitHub lists the newest first and stops at 1,000, so each page asks for an earlier period. */
  private async entryRuns(commit: string, from: string, to: string): Promise<Run[]> {
    const runs: Run[] = [];
    for (let [end, page] = [to, 1]; ; ) {
      const query = new URLSearchParams({ head_sha: commit, created: `${from}..${end}` });
      const path = `actions/workflows/entry.yml/runs?${query}&per_page=${PAGE}&page=${page}`;
      const { workflow_runs: listed } = await this.api.get(path, runsSchema);
      runs.push(...listed);
      const oldest = earliest(listed.map((run) => run.created_at));
      if (listed.length < PAGE || !oldest) return runs;
      [end, page] = oldest === end ? [end, page + 1] : [oldest, 1];
    }
  }

  /** When the Entry workflow was first asked to run for a commit. Its id fixes its content, so its files existed then. */
  async firstSeen(commit: string, from: string, to = "*"): Promise<string | undefined> {
    const runs = (await this.entryRuns(commit, from, to)).filter((run) => run.head_sha === commit);
    const isInPeriod = (time: string) =>
      Date.parse(time) >= Date.parse(from) && (to === "*" || Date.parse(time) <= Date.parse(to));
    return earliest(runs.map((run) => run.created_at).filter(isInPeriod));
  }
}
