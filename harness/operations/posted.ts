// Wherever a solution's file is named, a Stack Exchange post or a link that holds code will do.

import { SolutionError } from "../errors.ts";
import { decodeLoosely, decodeText } from "../files/encoding.ts";
import { COUNTED_ONLY } from "../languages/code-pages.ts";
import { extensionNamed } from "../languages/file-names.ts";
import { extensionOf, findLanguage, languageOfFile } from "../languages/index.ts";
import type { Language } from "../languages/language.ts";
import { isAddress, isCodeLink, isPostExtension } from "../solution/posts/recognise.ts";
import { type PrepareOptions, readSource } from "../solution/prepare.ts";
import { clip } from "../text/phrases.ts";

export interface SourceRequest extends PrepareOptions {
  file: string;
  source?: Uint8Array;
  lang?: string;
}

export interface Opened<Request> {
  /** The request as if the code had come in a file of its own. */
  request: Request & { source: Buffer };
  /** What was read from a post or a link; nothing for a plain file. */
  notice?: string;
  /** Whether it was a post or a link, and so is probably somebody else's code. */
  isPosted?: boolean;
  /** The language that it names, where that is none of those given. */
  unknownLanguage?: string;
  /** Its header has neither a known language nor a size. */
  isDoubtful?: boolean;
}

const MAX_LABEL = 32;
const POST_FORM =
  'A post needs a header such as "# Ruby, 20 bytes", and then a block of code or a link to it.';

/** A link is too long to repeat in a message. */
export const labelOf = (file: string) => (isAddress(file) ? clip(file, MAX_LABEL) : file);

/** A link in a file's place is its own content. */
export function contentOf({ file, source }: SourceRequest): Buffer {
  if (source) return Buffer.from(source);
  if (!isAddress(file)) return readSource(file);
  if (isCodeLink(file)) return Buffer.from(file);
  throw new SolutionError(
    `${labelOf(file)}: golf fetches no page, and only links to Try It Online and Attempt This Online hold code. Save the post's Markdown in a .md file.`,
  );
}

/** Such a file could be anything, and "# Python 3, 20 bytes" is also a comment. */
const isUnnamed = ({ file, lang }: SourceRequest, languages: readonly Language[]) =>
  lang === undefined &&
  (isAddress(file) || ["", "txt"].includes(extensionOf(file))) &&
  !languageOfFile(file, languages);

const isNamedAsPost = (file: string, languages: readonly Language[]) =>
  !isAddress(file) && isPostExtension(extensionOf(file)) && !languageOfFile(file, languages);

async function readPosted(request: SourceRequest, content: Buffer, languages: readonly Language[]) {
  const { file, lang, flags, alone } = request;
  if (alone) return undefined;
  const isPost = isNamedAsPost(file, languages);
  const isLink = /^\s*https?:/.test(content.toString("latin1", 0, 16)) && isCodeLink(String(content).trim());
  if (!isPost && !isLink && !isUnnamed(request, languages)) return undefined;
  const text = isPost && lang === undefined ? decodeText(content, file) : decodeLoosely(content);
  const known = [...languages, ...COUNTED_ONLY];
  const language = lang === undefined ? undefined : findLanguage(lang, known);
  const { readPost } = await import("../solution/posts/read-post.ts");
  return readPost(text, { languages: known, language, flags, mustBeEvident: !isPost });
}

/** Reads a request's source once. Of a post or a link it takes the code, the language and the flags. */
export async function openSource<Request extends SourceRequest>(
  request: Request,
  languages: readonly Language[],
): Promise<Opened<Request>> {
  const content = contentOf(request);
  const posted = await readPosted(request, content, languages);
  if (!posted) return { request: { ...request, source: content } };
  const { name, language, flags, notices, isDoubtful } = posted;
  const label = labelOf(request.file);
  const lang = request.lang ?? language?.id;
  // Only a file's extension tells the bundler that it holds TypeScript.
  const bundled = languages.find(({ id, bundler }) => id === language?.id && bundler);
  const file = bundled ? `solution.${extensionNamed(request.lang ?? name, bundled.extensions)}` : label;
  return {
    request: { ...request, file, source: Buffer.from(posted.source), lang, flags, exact: true, alone: true },
    isPosted: true,
    notice: `${label}: ${notices.join(" ")}`,
    unknownLanguage: lang === undefined ? name : undefined,
    isDoubtful,
  };
}

/** For a file that was not read as a post, though its name or its text suggests that it is one. */
export async function wholeFileNotice(
  request: SourceRequest & { source: Buffer },
  languages: readonly Language[],
): Promise<string | undefined> {
  const { file, source } = request;
  const outcome = "so all of it is counted, markup included.";
  if (isNamedAsPost(file, languages)) return `${file}: no answer found, ${outcome} ${POST_FORM}`;
  if (!isUnnamed(request, languages)) return undefined;
  const { likelyPost } = await import("../solution/posts/read-post.ts");
  if (!likelyPost(decodeLoosely(source), [...languages, ...COUNTED_ONLY])) return undefined;
  return `${file}: this could be a program as well as a post, ${outcome} To read it as a post, save it in a .md file.`;
}

/** For judging, which needs a language. A file of code that has none is left to `chooseLanguage`. */
export function requireLanguage(
  { request, unknownLanguage, isDoubtful }: Opened<SourceRequest>,
  languages: readonly Language[],
) {
  const { file, lang } = request;
  if (unknownLanguage !== undefined && isDoubtful)
    throw new SolutionError(
      `${file}: no answer found in a language that golf knows. Name one with --lang. ${POST_FORM}`,
    );
  if (unknownLanguage !== undefined)
    throw new SolutionError(`${file}: golf knows no language "${unknownLanguage}". Name one with --lang.`);
  if (lang === undefined && isNamedAsPost(file, languages))
    throw new SolutionError(`${file}: no answer found. ${POST_FORM}`);
}

export const joinNotices = (...notices: (string | undefined)[]) =>
  notices.filter(Boolean).join(" ") || undefined;
