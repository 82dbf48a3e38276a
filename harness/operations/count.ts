import type { Contest } from "../contest/contest.ts";
import { BUILT_IN, chooseLanguage, languageOfFile } from "../languages/index.ts";
import { sizeOf } from "../solution/count.ts";
import { type PrepareOptions, prepare, readSource, tidyNotice } from "../solution/prepare.ts";
import { type Score, scoreOf } from "../solution/solution.ts";
import { tidy } from "../solution/tidy.ts";

export interface CountOptions extends PrepareOptions {
  lang?: string;
  /** For its own languages. */
  contest?: Contest;
}

export interface Counted extends Score {
  file: string;
  notice?: string;
}

/** The size that a file would score. Any file can be counted; only flags and bundling need its language. */
export async function count(file: string, options: CountOptions = {}): Promise<Counted> {
  const { lang, flags, minify, exact } = options;
  const languages = options.contest?.languages ?? BUILT_IN;
  const content = readSource(file);
  const language =
    lang || flags || minify ? chooseLanguage(file, lang, languages) : languageOfFile(file, languages);
  if (language) {
    const { solution, notice } = await prepare(file, content, language, options);
    return { file, ...scoreOf(solution), notice };
  }
  const { source, changes } = exact ? { source: content, changes: [] } : tidy(content);
  return { file, ...sizeOf(source), flagBytes: 0, notice: tidyNotice(file, changes) };
}
