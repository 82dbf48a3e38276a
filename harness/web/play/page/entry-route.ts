// How a solution gets from a playable page into a pull request.
import { textOf, utf8 } from "../../../text/utf8.ts";
import { pageIn, type Repository } from "../../repository.ts";

/** GitHub refuses addresses of about twice this length, and signing in encodes the address once more. */
const MAX_ADDRESS = 4000;
/** A form drops a first newline, and GitHub's editor changes or hides these characters. */
const CHANGED_BY_A_FORM = /^\n|(?![\n\t])[\p{Cc}\p{Zl}\p{Zp}\ufeff]/u;

export interface Entry {
  folder: string;
  name: string;
  source: Uint8Array;
  flags: string;
}

/** GitHub's form for a new file, filled in; or else the files to upload, and why the form will not do. */
export type EntryRoute = { form: string } | { cause: string; files: [name: string, content: Uint8Array][] };

export function entryRoute(repository: Repository, { folder, name, source, flags }: Entry): EntryRoute {
  const own: [string, Uint8Array] = [name, source];
  if (flags)
    return {
      cause: "Flags need a second file",
      files: [own, [`${name}.json`, utf8(JSON.stringify({ flags }))]],
    };
  const text = textOf(source);
  if (text === undefined || CHANGED_BY_A_FORM.test(text))
    return { cause: "GitHub's editor would change some of these bytes", files: [own] };
  // GitHub drops the last folder of the address where a file name is given, so the whole path goes in the name.
  const form = `${pageIn(repository, "new")}?filename=${encodeURIComponent(`${folder}/${name}`)}&value=${encodeURIComponent(text)}`;
  return form.length <= MAX_ADDRESS ? { form } : { cause: "This is too long for a link", files: [own] };
}
