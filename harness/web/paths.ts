import { golferKey } from "../contest/golfer-name.ts";

export interface Slot {
  golfer: string;
  challenge: string;
  language: string;
}

export const CHALLENGES = "challenges/";
export const GOLFERS = "golfers/";
/** In a challenge's folder. */
export const HOW_TO_FOLDER = "how-to/";
const slotFolder = ({ golfer, challenge }: Slot) => `${GOLFERS}${golferKey(golfer)}/${challenge}`;

/** Downloads end in .bin alone, so that no browser or web server takes one for a page or a script. */
export const PATHS = {
  home: "index.html",
  projector: "projector.html",
  styles: "assets/site.css",
  icon: "assets/icon.svg",
  script: "assets/site.js",
  account: "assets/account.js",
  editor: "assets/editor.js",
  projectorOutbox: "assets/projector-outbox.js",
  vim: "assets/vim.js",
  practice: "assets/practice.js",
  playFrame: "assets/frame.html",
  decoder: (name: string) => `assets/${name}-decoder.js`,
  /** A file of an npm package that a playable page needs. */
  carried: (from: string, name: string) => `assets/${from.replace(/^@.*\//, "")}/${name}`,
  highlighter: "assets/highlight.js",
  challenge: (id: string) => `${CHALLENGES}${id}/index.html`,
  howTo: (id: string, language: string) => `${CHALLENGES}${id}/${HOW_TO_FOLDER}${language}.json`,
  playData: (id: string) => `${CHALLENGES}${id}/play.json`,
  badge: (id: string) => `${CHALLENGES}${id}/badge.svg`,
  picture: (id: string, name: string) => `${CHALLENGES}${id}/picture-${name}`,
  reference: (id: string) => `${CHALLENGES}${id}/reference.html`,
  referenceDownload: (id: string, name: string) => `${CHALLENGES}${id}/${name.replaceAll(".", "-")}.bin`,
  golfer: (name: string) => `${GOLFERS}${golferKey(name)}.html`,
  entry: (slot: Slot, page = 1) => `${slotFolder(slot)}/${slot.language}${page > 1 ? `.${page}` : ""}.html`,
  entryByChars: (slot: Slot) => `${slotFolder(slot)}/${slot.language}.chars.html`,
  version: (slot: Slot, id: string) => `${slotFolder(slot)}/${id}.html`,
  download: (slot: Slot, id: string) => `${slotFolder(slot)}/${id}.bin`,
};

/** The challenge whose sources this path may show: it is in an entry's folder, or is a page or a file of the reference. */
export function challengeWithSourcesAt(path: string): string | undefined {
  const [, first, second = "", inEntry] = path.split("/");
  if (path.startsWith(GOLFERS)) return inEntry === undefined ? undefined : second;
  const isReference = path === PATHS.reference(first ?? "") || second.endsWith(".bin");
  return path.startsWith(CHALLENGES) && isReference ? first : undefined;
}

/** Gives the relative link to a path. */
export type Linker = (path: string) => string;

export function linkerFrom(page: string): Linker {
  const up = "../".repeat(page.split("/").length - 1) || "./";
  return (path) => up + path.split("/").map(encodeURIComponent).join("/");
}

/** What someone who typed this path may have meant: it lacks a last slash or `.html`, or has capitals. */
export function nearPaths(path: string): string[] {
  const stem = path.replace(/(\/index)?\.html$/, "");
  const guesses = [stem, stem.toLowerCase()].flatMap((each) => [`${each}/index.html`, `${each}.html`]);
  return [...new Set(guesses)].filter((guess) => guess !== path);
}
