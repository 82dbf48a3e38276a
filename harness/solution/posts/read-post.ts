import { readBareHex, readHexDump } from "../../text/hex-dump.ts";
import { plural } from "../../text/phrases.ts";
import { utf8 } from "../../text/utf8.ts";
import { type CountingRules, type Score, scoreBy } from "../count.ts";
import { answersIn, type PostedAnswer } from "./answers.ts";
import type { Claim } from "./header.ts";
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
}

/** How many of an answer's blocks are tried as hex dumps. Three lines of one can stand for megabytes. */
const MAX_DUMPS = 8;

const NO_RULES: CountingRules = { freeFlags: [] };

const isSame = (a: Uint8Array, b: Uint8Array) =>
  a.length === b.length && a.every((byte, at) => byte === b[at]);
const sizeIn = ({ unit }: Claim, { bytes, chars }: Score) => (unit === "chars" ? (chars ?? bytes) : bytes);

function taken(site: string, name: string, language: NamedLanguage | undefined, flags: string): string {
  return `Read as ${site} in ${language?.name ?? name}${flags && `, with the flags ${flags}`}.`;
}

function difference(claim: Claim, score: Score): string[] {
  const ours = sizeIn(claim, score);
  if (ours === claim.size) return [];
  const forFlags = score.flagBytes > 0 ? `, of which ${score.flagBytes} for flags` : "";
  return [
    `Its header says ${plural(claim.size, claim.unit.slice(0, -1))}, but it counts as ${ours} here${forFlags}.`,
  ];
}

const WRAPPING = "The link's header and footer are left out, since only counted code runs.";

/**
 * A post may show its code several ways, and a page spoils tabs and unprintable bytes. The header's count picks the
 * way that is whole. If none has that size, it is the first block.
 */
function chooseSource(
  { code }: PostedAnswer,
  linked: LinkedCode | undefined,
  fits: (source: Uint8Array) => boolean,
) {
  const [first] = code;
  if (first === undefined) return (linked as LinkedCode).source;
  const blocks = code.slice(0, MAX_DUMPS);
  const shown = readHexDump(first) ?? utf8(first);
  const ways = [
    ...blocks.map(readHexDump),
    shown,
    linked?.source,
    utf8(first.replace(/^\n+/, "").trimEnd()),
    ...blocks.map(readBareHex),
  ];
  return ways.find((source) => source && fits(source)) ?? shown;
}

async function solutionOf<Each extends PostLanguage>(
  answer: PostedAnswer,
  options: PostOptions<Each>,
): Promise<PostedSolution<Each>> {
  const { name, claim } = answer.header;
  const { link } = answer;
  const reading = link === undefined ? undefined : readLink(link);
  // A damaged link matters only where it is all that there is.
  const linked = await (answer.code.length > 0 ? reading?.catch(() => undefined) : reading);
  const language = options.language ?? languageCalled(name, options.languages);
  const flagsFor = (source: Uint8Array) =>
    options.flags ?? (answer.header.flags || (linked && isSame(linked.source, source) ? linked.flags : ""));
  const score = (source: Uint8Array, flags: string) => scoreBy(language ?? NO_RULES, source, flags);
  const source = chooseSource(answer, linked, (each) =>
    [flagsFor(each), ""].some((flags) => claim && sizeIn(claim, score(each, flags)) === claim.size),
  );
  const flags = flagsFor(source);
  const notices = [
    taken("a post", name, language, flags),
    ...(claim ? difference(claim, score(source, flags)) : []),
    ...(answer.code.length === 0 && linked?.hasWrapping ? [WRAPPING] : []),
  ];
  return { name, language, source, flags, notices };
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

/** Whether text that could as well be a program is unmistakably a post or a link. */
export const isEvidentPost = (text: string, languages: readonly NamedLanguage[]): boolean =>
  soleLink(text) !== undefined || answersOf(text, languages)[0]?.isEvident === true;

/**
 * Text that may be a post, though it could be a program too: a header with a count, and code somewhere below it. It is
 * given in the form to read, since Markdown needs a blank line before indented code and people leave that out.
 */
export function likelyPost(text: string, languages: readonly NamedLanguage[]): string | undefined {
  const isFenced = /^ {0,3}(?:```|~~~)|<pre[\s>]/im.test(text);
  const post = isFenced ? text : text.replace(/\n(?= {4}|\t)/, "\n\n");
  return answersOf(post, languages)[0]?.header.claim ? post : undefined;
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
