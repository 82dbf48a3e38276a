import type { CountingRules } from "../count.ts";
import { answersIn, type PostedAnswer } from "./answers.ts";
import { chooseSource } from "./choose-source.ts";
import { compare, differenceNotice, fits } from "./claimed-size.ts";
import { languageCalled, type NamedLanguage } from "./language-names.ts";
import { type LinkedCode, readLink } from "./links.ts";
import { isCodeLink } from "./recognise.ts";

export type PostLanguage = NamedLanguage & CountingRules;

export interface PostOptions<Each> {
  languages: readonly Each[];
  /** Picks among several answers, and overrides the header. */
  language?: Each;
  /** In place of the post's own. */
  flags?: string;
  /** The text could as well be a program, so only what is unmistakably a post is read as one. */
  mustBeEvident?: boolean;
}

/** The solution in a post or a link. Its source is exact: nothing is left to tidy. */
export interface PostedSolution<Each> {
  /** The language as it is spelt there, which may be none of ours. */
  name: string;
  language: Each | undefined;
  source: Uint8Array;
  flags: string;
  /** Sentences: what was taken, and whatever a golfer should look at. */
  notices: string[];
  /** Its header has neither a known language nor a size, so the text may be no answer at all. */
  isDoubtful?: boolean;
}

const isSame = (a: Uint8Array, b: Uint8Array) =>
  a.length === b.length && a.every((byte, at) => byte === b[at]);

function taken(site: string, name: string, language: NamedLanguage | undefined, flags: string): string {
  const inLanguage = language?.name ?? name;
  const withFlags = flags && `, with the flags ${flags}${language ? "" : ", which are not counted"}`;
  return `Read as ${site}${inLanguage && ` in ${inLanguage}`}${withFlags}.`;
}

const WRAPPING = "The link's header and footer are left out, since only counted code runs.";

/** A header's name is ambiguous where another language shares it, as "Fish" is. Its link knows which is meant. */
const nameOf = ({ header }: PostedAnswer, linked: LinkedCode | undefined) =>
  linked?.name === "><>" && /^fish$/i.test(header.name) ? linked.name : header.name;

async function solutionOf<Each extends PostLanguage>(
  answer: PostedAnswer,
  options: PostOptions<Each>,
): Promise<PostedSolution<Each>> {
  const { header, link, code } = answer;
  const { claim } = header;
  const reading = link === undefined ? undefined : readLink(link);
  // A damaged link matters only where it is all that there is.
  const linked = await (code.length > 0 ? reading?.catch(() => undefined) : reading);
  const name = nameOf(answer, linked);
  const language = options.language ?? languageCalled(name, options.languages);
  const flagsFor = (source: Uint8Array) =>
    options.flags ?? (header.flags || (linked && isSame(linked.source, source) ? linked.flags : ""));
  const { source, block } = chooseSource(code, linked?.source, (each) =>
    [flagsFor(each), ""].some((flags) => claim && fits(compare(claim, language, each, flags))),
  );
  const flags = flagsFor(source);
  const notices = [
    taken("a post", name, language, flags),
    claim && differenceNotice(compare(claim, language, source, flags), name),
    !claim && code.length > 0 && "Its header gives no size, so the first block of code is taken.",
    block > 1 && `Block ${block} of its code is taken, since that has the header's size.`,
    code.length === 0 && linked?.hasWrapping && WRAPPING,
  ].flatMap((notice) => notice || []);
  return { name, language, source, flags, notices, isDoubtful: !answer.isMarked && !claim };
}

async function solutionAt<Each extends PostLanguage>(link: string, options: PostOptions<Each>) {
  const { name, source, hasWrapping, ...linked } = await readLink(link);
  const { language = languageCalled(name, options.languages), flags = linked.flags } = options;
  const notices = [taken("a link", name, language, flags), ...(hasWrapping ? [WRAPPING] : [])];
  return { name, language, source, flags, notices };
}

/** The text may be a link alone, or in Markdown: [Try it online!](LINK "title"). */
function soleLink(text: string): string | undefined {
  const link = text.trim().replace(/^\[[^\]\n]*\]\((\S+?)(?: ".*")?\)$|^<(\S+)>$/, "$1$2");
  return isCodeLink(link) ? link : undefined;
}

const answersOf = (text: string, languages: readonly NamedLanguage[]) =>
  answersIn(text, (name) => languageCalled(name, languages) !== undefined);

/** Whether a paste is unmistakably a post or a link. It may be any piece of a program, so its header must have a count. */
export function isEvidentPost(text: string, languages: readonly NamedLanguage[]): boolean {
  if (soleLink(text) !== undefined) return true;
  const [first] = answersOf(text, languages);
  return first?.isEvident === true && first.isMarked && first.header.claim !== undefined;
}

/**
 * Text that may be a post, though it could be a program too: a header with a count or a language, and code below it. It is
 * given in the form to read, since Markdown needs a blank line before indented code and people leave that out.
 */
export function likelyPost(text: string, languages: readonly NamedLanguage[]): string | undefined {
  const isFenced = /^ {0,3}(?:```|~~~)|<pre[\s>]/im.test(text);
  const post = isFenced ? text : text.replace(/\n(?= {4}|\t)/, "\n\n");
  const [first] = answersOf(post, languages);
  return first?.isEvident || (first?.isMarked && (first.header.claim || isFenced)) ? post : undefined;
}

/** Reads a Stack Exchange post, or a link to Try It Online or Attempt This Online. Nothing for any other text. */
export async function readPost<Each extends PostLanguage>(
  text: string,
  options: PostOptions<Each>,
): Promise<PostedSolution<Each> | undefined> {
  const { languages, language, mustBeEvident } = options;
  const link = soleLink(text);
  if (link) return solutionAt(link, options);
  const answers = answersOf(text, languages);
  const [first] = answers;
  if (!first || (mustBeEvident && !first.isEvident)) return undefined;
  const wanted =
    language && answers.find(({ header }) => languageCalled(header.name, languages) === language);
  const answer = wanted ?? first;
  const solution = await solutionOf(answer, options);
  if (answers.length > 1)
    solution.notices.push(`This is answer ${answers.indexOf(answer) + 1} of ${answers.length}.`);
  return solution;
}
