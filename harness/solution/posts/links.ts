// Both sites keep the whole program in the link, so nothing is fetched.
import { latin1toString } from "@exodus/bytes/single-byte.js";
import { decodeMulti } from "@msgpack/msgpack";
import * as v from "valibot";
import { SolutionError } from "../../errors.ts";
import { MAX_SOURCE_BYTES } from "../../model/limits.ts";
import { shellWord } from "../../text/shell.ts";
import { utf8 } from "../../text/utf8.ts";

export interface LinkedCode {
  /** The site's id for the language. */
  name: string;
  source: Uint8Array;
  flags: string;
  /** The link has code before or after the part that is counted. */
  hasWrapping: boolean;
}

/** A browser inflates all that it is handed at once, and one byte can give a thousand. */
const SLICE_BYTES = 1024;
/** Both sites write fewer fields than this, and a golfer gives fewer options. */
const MAX_FIELDS = 256;
const MAX_OPTIONS_LENGTH = 65_536;

function bytesOf(binary: string): Uint8Array<ArrayBuffer> {
  return new Uint8Array(binary.length).map((_, at) => binary.charCodeAt(at));
}

const fromBase64 = (text: string) => bytesOf(atob(text.replace(/[@ -]/g, "+").replaceAll("_", "/")));

const tooLarge = () =>
  new SolutionError("This link unpacks to more than any solution may hold. Save its code in a file.");

function slicesOf(bytes: Uint8Array<ArrayBuffer>) {
  let at = 0;
  return new ReadableStream<Uint8Array<ArrayBuffer>>({
    pull(controller) {
      if (at >= bytes.length) return controller.close();
      controller.enqueue(bytes.subarray(at, at + SLICE_BYTES));
      at += SLICE_BYTES;
    },
  });
}

async function inflate(packed: Uint8Array<ArrayBuffer>): Promise<Uint8Array> {
  const reader = slicesOf(packed).pipeThrough(new DecompressionStream("deflate-raw")).getReader();
  const chunks: Uint8Array<ArrayBuffer>[] = [];
  for (let size = 0; size <= MAX_SOURCE_BYTES; ) {
    const { value } = await reader.read();
    if (!value) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(value);
    size += value.length;
  }
  await reader.cancel();
  throw tooLarge();
}

function fieldsOf(text: string, separator: string): string[] {
  const fields = text.split(separator, MAX_FIELDS + 1);
  if (fields.length > MAX_FIELDS) throw tooLarge();
  return fields;
}

/** As `splitWords` reads them back. */
function flagsOf(words: string[]): string {
  const quoted = (word: string) =>
    word.replace(/"+|[^"]+/g, (run) => (run[0] === '"' ? `'${run}'` : `"${run}"`));
  const isPlain = (word: string) => shellWord(word) === word || !/[\s"']/.test(word);
  return words.flatMap((word) => (word === "" ? [] : isPlain(word) ? word : quoted(word))).join(" ");
}

/** Try It Online's names for the ids that would be taken for the fish shell and for PowerShell. */
const LOOK_ALIKES = new Map([
  ["fish", "><>"],
  ["ps-core", "P#"],
]);

const nameOfTio = (id: string) => LOOK_ALIKES.get(id.toLowerCase()) ?? id;

/** Until the site had options, and renamed this language to perl5, its arguments were the interpreter's. */
const takesArgumentsAsFlags = (id: string) => id.toLowerCase() === "perl";

const flagsOfBytes = (words: Uint8Array[]) => flagsOf(words.map((word) => new TextDecoder().decode(word)));

/** The first links were not compressed, and named each field. */
function readOldTio(name: string, query: string): LinkedCode {
  const fields = new Map(fieldsOf(query, "&").map((field) => field.split("=", 2) as [string, string]));
  const source = fromBase64(v.parse(v.string(), fields.get("code")));
  const flags = takesArgumentsAsFlags(name) ? fieldsOf(fields.get("args") ?? "", "+") : [];
  return {
    name: nameOfTio(name),
    source,
    flags: flagsOfBytes(flags.map(fromBase64)),
    hasWrapping: Boolean(fields.get("header") || fields.get("footer")),
  };
}

/** Bytes that UTF-8 never uses divide the state: FF its fields, FE a named list of them, and F5 the settings. */
async function readTio({ hostname, pathname, hash }: URL): Promise<LinkedCode> {
  const parts = decodeURIComponent(hash.slice(1)).split("#", 2);
  const payload = parts.pop() ?? "";
  const named = parts[0] ?? /^\/nexus\/(.+)/.exec(pathname)?.[1] ?? (hostname.split(".")[0] as string);
  if (/\bcode=/.test(payload)) return readOldTio(named, payload);
  const [state = ""] = latin1toString(await inflate(fromBase64(payload))).split("\xf5", 1);
  const [main = "", ...lists] = fieldsOf(state, "\xfe");
  // Its input and any number of arguments follow these.
  const [name = "", header, code, footer] = [...(named ? [named] : []), ...main.split("\xff", 4)];
  const flags = lists.flatMap((list) =>
    /^(?:cflags|options)\xff/.test(list) ? fieldsOf(list, "\xff").slice(1) : [],
  );
  if (takesArgumentsAsFlags(name)) flags.push(...fieldsOf(main, "\xff").slice(named ? 4 : 5));
  return {
    name: nameOfTio(name),
    source: bytesOf(v.parse(v.string(), code)),
    flags: flagsOfBytes(flags.map(bytesOf)),
    hasWrapping: Boolean(header || footer),
  };
}

const atoFields = v.pipe(v.array(v.nullish(v.string(), "")), v.minLength(9));
const atoOptions = v.array(v.union([v.string(), v.number()]));

function optionsIn(json: string) {
  if (json.length > MAX_OPTIONS_LENGTH) throw tooLarge();
  return v.parse(atoOptions, JSON.parse(json));
}

/** A MessagePack list of up to 15 items is one byte, this plus their number, and then the items. */
const SHORT_LIST = 0x90;
const FLAT = { maxArrayLength: 0, maxMapLength: 0, maxBinLength: 0, maxExtLength: 0 };

/** The decoder has no limit on depth, and makes room for whatever a header claims. So it is given no list to read. */
function unpackFlatList(packed: Uint8Array): unknown[] {
  const count = (packed[0] ?? 0) - SHORT_LIST;
  const items: unknown[] = [];
  if (count > 0 && count < 16)
    for (const item of decodeMulti(packed.subarray(1), FLAT)) if (items.push(item) === count) return items;
  throw new Error("This is no short list.");
}

/** A MessagePack list. Version 0 had no options, and a twelfth field says that a script stands in their place. */
async function readAto({ searchParams }: URL): Promise<LinkedCode> {
  const newer = searchParams.get("1");
  const fields = v.parse(
    atoFields,
    unpackFlatList(await inflate(fromBase64(newer ?? searchParams.get("0") ?? ""))),
  );
  if (newer === null) fields.splice(1, 0, "");
  const [name = "", options, header, , code = "", encoding, footer] = fields;
  const words = options && !fields[11] ? optionsIn(options) : [];
  return {
    name,
    source: encoding === "base64" ? fromBase64(code) : utf8(code),
    flags: flagsOf(words.map(String)),
    hasWrapping: Boolean(header || footer),
  };
}

export async function readLink(link: string): Promise<LinkedCode> {
  try {
    const url = new URL(link.replaceAll("&amp;", "&"));
    return await (url.hostname.endsWith("ato.pxeger.com") ? readAto(url) : readTio(url));
  } catch (error) {
    if (error instanceof SolutionError) throw error;
    throw new SolutionError("This link is cut short or damaged. Copy the whole of it again.");
  }
}
