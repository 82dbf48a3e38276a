import { extname } from "node:path";

export const PYTHON_2 = "python2.py";
const PROLOG = "pro";

/** The format's extensions that golf writes otherwise. */
const ENDINGS = new Map([
  ...["cc", "cxx", "c++", "C"].map((each) => [each, "cpp"] as const),
  ["py2", PYTHON_2],
  ["py3", "py"],
  ["pl", PROLOG],
  ["pm", "pl"],
  ["frt", "fth"],
]);

/** How golf ends the name of a file in this one's language. Where two share an extension, a `#!` line tells them apart. */
export function endingOf(name: string, source: string): string {
  const written = extname(name).slice(1);
  if (/^#!.*python2/.test(source)) return PYTHON_2;
  if (written === "pl" && /^#!.*perl/.test(source)) return "pl";
  return ENDINGS.get(written) ?? written;
}

/** Kattis calls `main` in a Prolog submission, where golf only loads the file. */
export function asWholeProgram(source: string, ending: string): string {
  const needsCall = ending === PROLOG && /^main\b/m.test(source) && !/^:-.*\bmain\b/m.test(source);
  return needsCall ? `${source.trimEnd()}\n:- initialization(main).\n` : source;
}
