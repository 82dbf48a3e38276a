import type { SubmitReport } from "../contest/submissions/placing.ts";
import { InputError } from "../errors.ts";
import type { Report } from "../judge/report.ts";
import { BUILT_IN } from "../languages/index.ts";
import type { CheckRequest } from "../operations/check.ts";
import { labelOf, openSource } from "../operations/posted.ts";
import { ApiClient, type JudgingRoute, looksLikeToken, type SolutionBody } from "../present/api-client.ts";
import { optionsIn } from "../solution/options.ts";
import { warn } from "./terminal.ts";
import { uploadFor } from "./upload.ts";

function siteAt(url: string): URL {
  if (!/^https?:\/\//i.test(url) || !URL.canParse(url))
    throw new InputError(`--server ${url}: not a URL. Write it like http://127.0.0.1:8080.`);
  const site = new URL(url);
  if (site.username || site.password) throw new InputError("--server takes no password. Use --token.");
  site.pathname = site.pathname.replace(/\/?$/, "/");
  return site;
}

/** A contest on a server, for `--server URL`. It needs no copy of the contest. */
export class Remote {
  private readonly api: ApiClient;
  private readonly token: string | undefined;

  constructor(url: string, token = process.env.GOLF_TOKEN ?? "") {
    this.api = new ApiClient(siteAt(url));
    this.token = looksLikeToken(token.trim()) ? token.trim() : undefined;
  }

  check(request: CheckRequest & { tryInput?: string }): Promise<Report> {
    return this.judge("checks", request, { tryInput: request.tryInput });
  }

  submit(request: CheckRequest & { golfer?: string }): Promise<SubmitReport> {
    return this.judge("submissions", request, { golfer: request.golfer });
  }

  list() {
    return this.api.list();
  }

  show(id: string) {
    return this.api.show(id);
  }

  siteFile<Content>(path: string) {
    return this.api.siteFile<Content>(path);
  }

  scoreboard() {
    return this.api.scoreboard();
  }

  history(golfer: string, id?: string) {
    return this.api.history(golfer, id, this.token);
  }

  async ownSubmissions() {
    return this.api.ownSubmissions(this.requireToken());
  }

  async ownMessages() {
    return this.api.ownMessages(this.requireToken());
  }

  async askQuestion(text: string, challenge?: string) {
    return this.api.askQuestion(this.requireToken(), text, challenge);
  }

  golfers() {
    return this.api.golfers();
  }

  async refute(id: string, input: string) {
    return this.api.refute(this.requireToken(), id, input);
  }

  private requireToken(): string {
    if (this.token) return this.token;
    throw new InputError("The server needs your token. Give it with --token, or set GOLF_TOKEN.");
  }

  private async judge(
    route: JudgingRoute,
    given: CheckRequest,
    more: Pick<SolutionBody, "golfer" | "tryInput">,
  ): Promise<SubmitReport> {
    const token = this.requireToken();
    const { request, notice, unknownLanguage } = await openSource(given, BUILT_IN);
    const [{ challenge }, file] = [request, labelOf(given.file)];
    // The contest may have that language, so only the server can refuse it.
    const upload = await uploadFor({ ...request, lang: request.lang ?? unknownLanguage });

    const body = { challenge, ...more, ...optionsIn(request), ...upload.fields };
    let shown: string | undefined;
    const report = await this.api.judge(route, token, body, ({ running }) => {
      if (running && running !== shown) warn(running);
      shown = running;
    });
    // The server never learns the file's name.
    const named = (text: string) => text.replace(/^solution\.\w+(?=:)/, () => file);
    const { failure, verdict } = report;
    if (failure && verdict === "compile-error") failure.message = named(failure.message);
    return {
      ...report,
      notices: [...(notice ? [notice] : []), ...upload.notices, ...report.notices.map(named)],
    };
  }
}
