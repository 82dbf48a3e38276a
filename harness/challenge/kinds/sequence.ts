import { readPrinted } from "../../model/codec/printed.ts";
import type { Signature } from "../../model/signature.ts";
import { isScalar, type Type, type Value } from "../../model/type.ts";
import { grouped, plural } from "../../text/phrases.ts";
import { fromLatin1, latin1Of, lenientTextOf } from "../../text/utf8.ts";
import type { Case } from "../cases.ts";
import type { AnswerMode, Given, Kind } from "./kind.ts";

const placeOf = ({ input }: Case) => input[0] as number;
const lastPlaceIn = (run: readonly Case[]) => run.reduce((last, item) => Math.max(last, placeOf(item)), 0);
const fromOne = ([place]: readonly Value[]) => [Number(place) + 1];
const isOneWord = (type: Type) => isScalar(type) && type.kind !== "string";

function listSignatures({ params, returns: item }: Signature): [first: Signature, endless: Signature] {
  const returns: Type = { kind: "list", item };
  return [
    { params, returns },
    { params: [], returns },
  ];
}

/** The first `limit` terms. Where a limit cut the output short, its last term may be incomplete, and is left out. */
function termsIn(given: Given, type: Type, limit: number, isCut: boolean): Given[] | undefined {
  const asGiven = (items: unknown) =>
    Array.isArray(items) ? items.map((returned) => ({ returned })) : undefined;
  if ("returned" in given) return asGiven(given.returned);
  const text = latin1Of(given.printed);
  if (!isOneWord(type) && !isCut && /^\[.*\]\n?$/.test(text)) {
    const items = asGiven(readPrinted(lenientTextOf(given.printed), { kind: "list", item: type }));
    // A list of lists, or a single term that is a list.
    if (items && (type.kind !== "string" || items.length > 1 || /^\[["']/.test(text))) return items;
  }
  const pieces = isOneWord(type) ? text.replace(/^[\s[(]+/, "").split(/[\s,;\])]+/) : text.split("\n");
  if (isCut || pieces.at(-1) === "") pieces.pop();
  return pieces.slice(0, limit).map((piece) => ({ printed: fromLatin1(piece) }));
}

/** The terms up to a case's own. `known` are the cases that the earlier terms are held to. */
function firstTerms(signature: Signature, term: Type, known: Case[]): AnswerMode {
  // One more than is wanted, so that a list that is too long shows.
  const take = (run: readonly Case[]) => lastPlaceIn(run) + 2;
  return {
    signature,
    take,
    split: (given, run) =>
      run.map((item) => {
        const count = placeOf(item) + 1;
        const terms = termsIn(given, term, take(run), false);
        if (!terms) return "gave no list of terms";
        if (terms.length > count) return `gave more than the first ${plural(count, "term")}`;
        if (terms.length < count) return `gave ${plural(terms.length, "term")}, not ${grouped(count)}`;
        const mayCount = (other: Case) => other.origin !== "hidden" || item.origin === "hidden";
        const earlier = known.filter((other) => placeOf(other) < placeOf(item) && mayCount(other));
        return [item, ...earlier].map((each) => ({ item: each, given: terms[placeOf(each)] as Given }));
      }),
  };
}

function endlessTerms(signature: Signature, term: Type): AnswerMode {
  const take = (run: readonly Case[]) => lastPlaceIn(run) + 1;
  return {
    terms: "endless",
    signature,
    isEndless: true,
    runsOf: (cases) => [[...cases].sort((a, b) => placeOf(a) - placeOf(b))],
    argumentsOf: () => [],
    take,
    split(given, run, hasEnded) {
      const terms = termsIn(given, term, take(run), !hasEnded);
      return run.map((item) => {
        if (!terms) return "gave no list of terms";
        if (hasEnded && "printed" in given) return "stopped, though the sequence has no end";
        const own = terms[placeOf(item)];
        return own ? [{ item, given: own }] : `stopped after ${plural(terms.length, "term")}`;
      });
    },
  };
}

export const sequence: Kind = {
  needsCases: true,
  objectionTo: (shape) =>
    shape.kind === "one" && shape.params.length === 1 && shape.params[0]?.type.kind === "int"
      ? undefined
      : 'a sequence takes one int, the place of a term from 0. Write "params": [{ "name": "n", "type": "int" }].',
  signatures: listSignatures,
  modes({ fixed, random, hidden, signatures }) {
    const declared = signatures[0] as Signature;
    const { returns } = declared;
    // A generator would never end if it were read whole as one term.
    const take = () => (isOneWord(returns) ? 1 : undefined);
    const oneTerm: AnswerMode[] = [
      { terms: "from-0", take },
      { terms: "from-1", take, argumentsOf: fromOne },
    ];
    const cases = [...fixed, ...random, ...hidden];
    // A list of terms has no way to answer these.
    if (cases.some((item) => item.error || placeOf(item) < 0)) return oneTerm;
    const known = [...new Map(cases.reverse().map((item) => [placeOf(item), item])).values()];
    known.sort((a, b) => placeOf(a) - placeOf(b));
    const [first, endless] = listSignatures(declared);
    const list = firstTerms(first, returns, known);
    return [
      ...oneTerm,
      { ...list, terms: "first", argumentsOf: fromOne },
      { ...list, terms: "0-to-n" },
      endlessTerms(endless, returns),
    ];
  },
};
