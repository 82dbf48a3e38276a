import { answersByThrowing, type Convention } from "../model/convention.ts";

const WORDS: Record<string, string> = {
  curried: "curried",
  packed: "arguments packed in one",
  "length-first": "a list's length first",
  lines: "text as lists of lines",
  codes: "takes text as character codes",
  chars: "strings as character lists",
  "stdin-lines": "stdin, a line each",
  "stdin-spaces": "stdin, space-separated",
  "stdin-json": "stdin, one JSON array",
  "stdin-literals": "stdin, a JSON value a line",
  argv: "arguments in argv",
  return: "returns its result",
  stdout: "prints its result",
  mutate: "changes its argument",
  pointer: "writes through its last argument",
  exit: "answers by its exit status",
  inverted: "true and false swapped",
  consistent: "two consistent values",
  printed: "anything printed is true",
  silent: "nothing printed is true",
  returns: "throws for false",
  throws: "throws for true",
  "from-0": "term n from 0",
  "from-1": "term n from 1",
  first: "the first n terms",
  "0-to-n": "terms 0 to n",
  endless: "all terms without end",
};

const LIST_WORDS = {
  spaces: "lists separated by spaces",
  lines: "lists an item a line",
  spread: "a list spread as arguments",
};

export function conventionPhrase(convention: Convention): string {
  const { kind, entry, style, strings, input, newline, output, format, lists, order, digits, truth, terms } =
    convention;
  const wordsFor = (...parts: (string | undefined)[]) => parts.map((part) => WORDS[part ?? ""]);
  return [
    entry ? `${kind} ${entry}` : kind,
    ...wordsFor(style, strings, input),
    lists && LIST_WORDS[lists],
    order && `arguments in the order ${order}`,
    digits && `${digits.includes(",") ? "arguments" : "argument"} ${digits} as decimal text`,
    newline === false && "no final newline",
    ...wordsFor(answersByThrowing(convention) ? undefined : output, truth, terms),
    convention.result && "gives text as character codes",
    format && format !== "default" && `format ${format}`,
  ]
    .filter(Boolean)
    .join(", ");
}
