// The golfer's best on this challenge in each language, which this browser keeps, and where each would rank.
import { betterFirst, isBetter, type Merit } from "../../../model/merit.ts";
import type { SolutionBody } from "../../../present/api-client.ts";
import { meritPhrase } from "../../../text/figures.ts";
import { grouped } from "../../../text/phrases.ts";
import { byId, setMarkup } from "../../client/dom.ts";
import { recall, remember } from "../../client/storage.ts";
import { html } from "../../html.ts";
import type { PracticeSettings } from "../data.ts";
import type { PracticeReport } from "./judge.ts";
import { pageLanguage } from "./languages.ts";

interface Best extends Merit {
  language: string;
  body: SolutionBody;
  /** That of the challenge when it passed. */
  version: string;
  isInDoubt: boolean;
}

const nameOf = (language: string) => pageLanguage(language)?.name ?? language;

export class Bests {
  private readonly key: string;

  constructor(
    challenge: string,
    private readonly settings: PracticeSettings,
    open: (body: SolutionBody, language: string) => void,
  ) {
    this.key = `best:${challenge}`;
    byId("best").addEventListener("click", ({ target }) => {
      const { open: toOpen, forget } = (target as HTMLElement).dataset;
      const best = this.all.find(({ language }) => language === (toOpen ?? forget));
      if (best && toOpen) open(best.body, best.language);
      else if (best) this.store(best.language, []);
    });
  }

  private get all(): Best[] {
    return recall<Best[]>(this.key) ?? [];
  }

  private store(language: string, added: Best[]): void {
    const others = this.all.filter((each) => each.language !== language);
    remember(this.key, [...others, ...added].sort(betterFirst(this.settings.scale)));
    this.show();
  }

  /** Ties share a rank, as they do on the board. Without its score, a solution to a scored challenge has no rank. */
  private rankPhrase(own: Merit & { language: string }): string | undefined {
    const { scale, board } = this.settings;
    if (scale.best && own.score === undefined) return undefined;
    const among = (entries: Merit[]) => {
      const rank = 1 + entries.filter((entry) => isBetter(scale, entry, own)).length;
      return `${grouped(rank)} of ${grouped(entries.length + 1)}`;
    };
    const alike = board.filter(({ language }) => language === own.language);
    return `would rank ${among(board)} overall, and ${among(alike)} in ${nameOf(own.language)}`;
  }

  /** Keeps a pass that beats the best. Gives the sentences for its report. */
  note(report: PracticeReport, body: SolutionBody): string | undefined {
    const { verdict, gaps, language, bytes, chars, score } = report;
    if (verdict !== "pass" || gaps.some(({ doubts }) => doubts === "results")) return undefined;
    const { scale, version } = this.settings;
    const isInDoubt = gaps.some(({ doubts }) => doubts === "verdict");
    const own = { language, bytes, chars, score, version, isInDoubt, body: { ...body, tryInput: undefined } };
    const earlier = this.all.find((each) => each.language === language && each.version === version);
    const isNew = !earlier || isBetter(scale, own, earlier);
    if (isNew) this.store(language, [own]);
    const rank = this.rankPhrase(own);
    const sentences = [
      isNew && `Your best so far in ${nameOf(language)}.`,
      rank && `${isInDoubt ? "If it passes, it" : "It"} ${rank}.`,
      "This is practice: nothing ranks without the real judge.",
    ];
    return sentences.filter(Boolean).join(" ");
  }

  show(): void {
    const { scale, version } = this.settings;
    const rows = this.all.map((best) => {
      const rank = best.version === version ? this.rankPhrase(best) : "passed before the challenge changed";
      const { language } = best;
      return html`<p>Your best in ${nameOf(language)}: <b>${meritPhrase(best, scale.unit)}</b>${best.isInDoubt && ", not fully judged"}.${rank && ` It ${rank}.`}
<span><button type="button" class="link" data-open="${language}">Open</button> <button type="button" class="link" data-forget="${language}">Forget</button></span></p>`;
    });
    setMarkup(byId("best"), html`${rows}`);
    byId("best").hidden = rows.length === 0;
  }
}
