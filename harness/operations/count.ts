import type { Contest } from "../contest/contest.ts";
import { COUNTED_ONLY } from "../languages/code-pages.ts";
import { checkFlags } from "../languages/flags.ts";
import { BUILT_IN, chooseLanguage, findLanguage, languageOfFile } from "../languages/index.ts";
import { strangerNotice } from "../solution/code-page.ts";
import { type CountingRules, type Score, scoreBy, UNKNOWN_LANGUAGE } from "../solution/count.ts";
import { type PrepareOptions, prepare, tidyNotice } from "../solution/prepare.ts";
import { tidy } from "../solution/tidy.ts";
import { joinNotices, openSource, requireLanguage, wholeFileNotice } from "./posted.ts";

export interface CountOptions extends PrepareOptions {
  lang?: string;
  /** For its own languages. */
  contest?: Contest;
}

export interface Counted extends Score {
  file: string;
  notice?: string;
}

const NO_LANGUAGE: CountingRules = { freeFlags: [] };

/** The size that a file would score. Any file can be counted; only flags, bundling and a code page need its language. */
export async function count(file: string, options: CountOptions = {}): Promise<Counted> {
  const languages = options.contest?.languages ?? BUILT_IN;
  const opened = await openSource({ ...options, file }, languages);
  const { request, isPosted, unknownLanguage } = opened;
  const notice = isPosted ? opened.notice : await wholeFileNotice(request, languages);
  if (unknownLanguage !== undefined) {
    if (options.minify) requireLanguage(opened, languages);
    return { file, ...scoreBy(UNKNOWN_LANGUAGE, request.source, request.flags ?? ""), notice };
  }
  const counted = await countSource(request.file, request.source, request);
  return { ...counted, file, notice: joinNotices(notice, counted.notice) };
}

async function countSource(file: string, content: Buffer, options: CountOptions): Promise<Counted> {
  const { lang, flags = "", minify, exact, contest } = options;
  const { languages = BUILT_IN, allowed } = contest ?? {};
  const counted = (rules: CountingRules, source: Uint8Array, tidying: string | undefined): Counted => {
    const stranger = strangerNotice(source, rules.codePage);
    const notice = joinNotices(tidying, stranger && `${file}: ${stranger}`);
    return { file, ...scoreBy(rules, source, flags), notice };
  };
  const among = <Each extends (typeof BUILT_IN | typeof COUNTED_ONLY)[number]>(all: readonly Each[]) =>
    lang === undefined ? languageOfFile(file, all) : findLanguage(lang, all);
  const countedOnly = among(COUNTED_ONLY);
  if (among(languages) || minify || (!countedOnly && (lang || flags))) {
    const language = chooseLanguage(file, lang, languages, allowed);
    const { solution, notice } = await prepare(file, content, language, options);
    return counted(language, solution.source, notice);
  }
  checkFlags(flags);
  const { source, changes } = exact ? { source: content, changes: [] } : tidy(content, countedOnly?.codePage);
  return counted(countedOnly ?? NO_LANGUAGE, source, tidyNotice(file, changes));
}
