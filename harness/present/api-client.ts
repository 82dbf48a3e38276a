// The server's API, for the command's --server and for the editor. It uses nothing of Node's.

import type { Description, Summary } from "../challenge/describe.ts";
import type { EntryChange } from "../contest/messages/changes.ts";
import type { Question } from "../contest/messages/questions.ts";
import type { HistoryItem } from "../contest/ranking/history.ts";
import type { Scoreboard } from "../contest/ranking/scoreboard.ts";
import type { SubmitReport } from "../contest/submissions/placing.ts";
import type { SentSubmission } from "../contest/visibility/challenge-view.ts";
import type { RefuteReport } from "../contest/visibility/refutation-view.ts";
import { HarnessError, InputError, messageOf } from "../errors.ts";
import type { SolutionOptions } from "../solution/options.ts";
import { pause } from "./pause.ts";

export type JudgingRoute = "checks" | "submissions";

export interface SolutionBody extends SolutionOptions {
  challenge: string;
  language: string;
  sourceBase64: string;
  /** The server refuses a golfer who is not the token's. */
  golfer?: string;
  /** For a check: a JSON list of arguments to run on, as well as the cases. */
  tryInput?: string;
  /** For a module of several files that does not parse: why, and each file in base64. */
  unbundled?: { error: string; sources: Record<string, string> };
}

export interface Identity {
  golfer: string;
  displayName?: string;
}

/** What the server has to tell one golfer. Each list is oldest first. */
export interface OwnMessages {
  changes: EntryChange[];
  questions: Question[];
  /** Their submissions that have no verdict yet. */
  waiting: { id: string; challenge: string; language: string; submitted: string }[];
}

/** A solution that the server has taken. It has no report until it is judged. */
export interface Receipt {
  id: string;
  report?: SubmitReport;
  /** Until then, it may say which input the solution is spending long on. */
  running?: string;
}

/** How long the server may hold a poll while it waits for the verdict. */
const HOLD_SECONDS = 20;
/** For a solution, whose golfer is told meanwhile which input it is stuck on. */
const JUDGING_HOLD_SECONDS = { first: 1, poll: 2 };
const TIMEOUT_MS = 60_000;
const POLL_GAP_MS = 200;
const RETRY_GAP_MS = 1000;
/** A submission outlasts a restart of the server, and is worth waiting for. A check does not. */
const MAX_RETRIES: Record<JudgingRoute, number> = { checks: 2, submissions: 30 };

/** The server understood the request and said no. */
export class Refused extends InputError {
  override readonly blame = "golfer";

  constructor(
    message: string,
    readonly status: number,
    readonly retryAfterSeconds: number,
  ) {
    super(message);
  }
}

/** No answer came, or only a proxy's error page. */
export class Unreachable extends HarnessError {
  constructor(
    message: string,
    readonly mayHaveArrived = true,
  ) {
    super(message);
  }
}

/** The server took the solution, and a fault of its own stops the judging. It keeps a submission, and tries again. */
export class HeldUp extends HarnessError {
  constructor(
    message: string,
    readonly id: string,
  ) {
    super(message);
  }
}

/** With these, no connection was made. A browser never says which error it met. */
const UNSENT_CODES = ["ECONNREFUSED", "ENOTFOUND", "EAI_AGAIN"];

export const isRefusal = (error: unknown, status: number): error is Refused =>
  error instanceof Refused && error.status === status;

/** Whether the token is missing, wrong or revoked. */
export const isBadToken = (error: unknown) => isRefusal(error, 401);

/** Anything else cannot be put in a header. */
export const looksLikeToken = (text: string) => /^[!-~]+$/.test(text);

function objectIn(text: string): object | undefined {
  try {
    const value: unknown = JSON.parse(text);
    return (typeof value === "object" && value) || undefined;
  } catch {
    return undefined;
  }
}

interface RequestParts {
  token?: string;
  /** It makes the request a POST. */
  body?: object;
  holdSeconds?: number;
  signal?: AbortSignal;
}

function receiptOf({ status, body }: { status: number; body: object }): Receipt {
  const { id, running } = body as Receipt;
  return status === 202 ? { id, running } : { id, report: body as SubmitReport };
}

export class ApiClient {
  /** `site` is the address of the contest's home page, with its final slash. */
  constructor(private readonly site: URL) {}

  list(): Promise<Summary[]> {
    return this.ask("challenges");
  }

  show(id: string): Promise<Description> {
    return this.ask(`challenges/${encodeURIComponent(id)}`);
  }

  /** A JSON file of the site, by its path from the home page. */
  siteFile<Content>(path: string): Promise<Content> {
    return this.ask(`../${path}`);
  }

  /** `installed` is missing where workers elsewhere judge. */
  languages(): Promise<{ id: string; codePage?: string; installed?: boolean }[]> {
    return this.ask("languages");
  }

  scoreboard(): Promise<Scoreboard> {
    return this.ask("scoreboard");
  }

  /** With their token, a golfer sees more of their own. A token from another contest gets the public history. */
  async history(golfer: string, id?: string, token?: string): Promise<HistoryItem[]> {
    const query = id === undefined ? "" : `?challenge=${encodeURIComponent(id)}`;
    try {
      return await this.ask(`golfers/${encodeURIComponent(golfer)}/history${query}`, { token });
    } catch (error) {
      if (token && isBadToken(error)) return this.history(golfer, id);
      throw error;
    }
  }

  /** The same request with the same random `key` gets the same token, so a lost reply can be asked for again. */
  join(request: { displayName: string; code: string; key: string }): Promise<Identity & { token: string }> {
    return this.ask("join", { body: request });
  }

  ownerOf(token: string): Promise<Identity> {
    return this.ask("me", { token });
  }

  /** Another token of the same golfer, for a team-mate. */
  async furtherToken(token: string): Promise<string> {
    return (await this.ask<{ token: string }>("me/tokens", { token, body: {} })).token;
  }

  ownSubmissions(token: string): Promise<SentSubmission[]> {
    return this.ask("me/submissions", { token });
  }

  ownMessages(token: string): Promise<OwnMessages> {
    return this.ask("me/messages", { token });
  }

  askQuestion(token: string, text: string, challenge?: string): Promise<Question> {
    return this.ask("questions", { token, body: { text, challenge } });
  }

  /** The names and groups of those on the boards. */
  golfers(): Promise<(Identity & { groups: string[] })[]> {
    return this.ask("golfers");
  }

  /** Offers an input, and waits while the entries run on it. The server goes on with it through a restart. */
  async refute(token: string, challenge: string, input: string): Promise<RefuteReport> {
    let report = await this.ask<RefuteReport>("refutations", { token, body: { challenge, input } });
    for (let retries = 0; report.state === "running"; ) {
      await pause(retries ? RETRY_GAP_MS : POLL_GAP_MS);
      try {
        report = await this.ask(`refutations/${report.id}`, { token, holdSeconds: HOLD_SECONDS });
        retries = 0;
      } catch (error) {
        if (!(error instanceof Unreachable || isRefusal(error, 429))) throw error;
        if (++retries > MAX_RETRIES.submissions)
          throw new HarnessError(`${error.message} It has your input, and will run it when it is back.`);
      }
    }
    return report;
  }

  async cancelCheck(token: string, id: string): Promise<void> {
    await this.ask(`checks/${encodeURIComponent(id)}/cancel`, { token, body: {} });
  }

  /** Sending the same solution again is safe: it keeps its first time. */
  async handIn(
    route: JudgingRoute,
    token: string,
    body: SolutionBody,
    signal?: AbortSignal,
  ): Promise<Receipt> {
    return receiptOf(
      await this.send(route, { token, body, signal, holdSeconds: JUDGING_HOLD_SECONDS.first }),
    );
  }

  /** The server holds this request for a while, if it has no verdict yet. */
  async poll(route: JudgingRoute, token: string, id: string, signal?: AbortSignal): Promise<Receipt> {
    const path = `${route}/${encodeURIComponent(id)}`;
    const receipt = receiptOf(
      await this.send(path, { token, holdSeconds: JUDGING_HOLD_SECONDS.poll, signal }),
    );
    if (!receipt.report) await pause(POLL_GAP_MS);
    return receipt;
  }

  /** Sends a solution and waits for its report. `onWaiting` gets each reply that has no verdict yet. */
  async judge(
    route: JudgingRoute,
    token: string,
    body: SolutionBody,
    onWaiting?: (receipt: Receipt) => void,
  ): Promise<SubmitReport> {
    const receipt = await this.handIn(route, token, body).catch((error) => {
      if (route === "checks" || !(error instanceof Unreachable && error.mayHaveArrived)) throw error;
      throw new HarnessError(
        `${error.message} Your submission may have arrived. Send it again: if it did, it keeps its first time.`,
      );
    });
    if (receipt.report) return receipt.report;
    onWaiting?.(receipt);
    return this.pollForReport(route, receipt.id, token, onWaiting);
  }

  private async pollForReport(
    route: JudgingRoute,
    id: string,
    token: string,
    onWaiting?: (receipt: Receipt) => void,
  ): Promise<SubmitReport> {
    for (let retries = 0; ; ) {
      try {
        const receipt = await this.poll(route, token, id);
        if (receipt.report) return receipt.report;
        onWaiting?.(receipt);
        retries = 0;
      } catch (error) {
        const isThrottled = isRefusal(error, 429);
        if (!isThrottled && !(error instanceof Unreachable)) throw error;
        if (++retries > MAX_RETRIES[route]) {
          if (route === "checks") throw error;
          throw new HarnessError(
            `${error.message} It has your submission, and will judge it when it is back.`,
          );
        }
        await pause(Math.max(RETRY_GAP_MS, isThrottled ? 1000 * error.retryAfterSeconds : 0));
      }
    }
  }

  private async ask<Body>(path: string, parts?: RequestParts): Promise<Body> {
    return (await this.send(path, parts)).body as Body;
  }

  private async send(path: string, parts: RequestParts = {}): Promise<{ status: number; body: object }> {
    const { response, text } = await this.fetchText(path, parts);
    const { status } = response;
    const body = objectIn(text);
    if (body && response.ok) return { status, body };
    const reason = body && "error" in body ? String(body.error) : undefined;
    if (status >= 500) {
      if (reason && body && "id" in body) throw new HeldUp(reason, String(body.id));
      if (reason) throw new HarnessError(reason);
      throw new Unreachable(`${this.site} answered with status ${status}. Tell the organiser.`);
    }
    // A proxy that limits requests answers with a page of its own.
    if (reason || status === 429)
      throw new Refused(
        reason ?? "Too many requests. Try again in a moment.",
        status,
        Number(response.headers.get("retry-after")) || 0,
      );
    throw new InputError(
      `${this.site} did not answer like golf serve (status ${status}). Check the address.`,
    );
  }

  private async fetchText(path: string, { token, body, holdSeconds, signal }: RequestParts) {
    const timeout = AbortSignal.timeout(TIMEOUT_MS);
    try {
      const response = await fetch(new URL(`api/${path}`, this.site), {
        method: body ? "POST" : "GET",
        headers: {
          ...(token && { authorization: `Bearer ${token}` }),
          ...(body && { "content-type": "application/json" }),
          ...(holdSeconds && { prefer: `wait=${holdSeconds}` }),
        },
        body: body && JSON.stringify(body),
        // A redirect could take the token and the source to another host.
        redirect: "manual",
        signal: signal ? AbortSignal.any([signal, timeout]) : timeout,
      });
      return { response, text: await response.text() };
    } catch (error) {
      const cause = ((error as Error).cause ?? error) as { code?: string };
      throw new Unreachable(
        `Cannot reach ${this.site} (${messageOf(cause) || "no answer"}). Check the address, and that the server is running.`,
        !UNSENT_CODES.includes(cause.code ?? ""),
      );
    }
  }
}
