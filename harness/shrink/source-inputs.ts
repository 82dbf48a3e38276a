// A number or a string in a source often marks an input that needs special care, and random cases may never hit it.

import { type Case, inputText } from "../challenge/cases.ts";
import type { Suite } from "../challenge/suite.ts";
import type { Task } from "../challenge/task.ts";
import { InputError } from "../errors.ts";
import { smallestFirst } from "../judge/case-order.ts";
import { parseExactly } from "../text/json-numbers.ts";

const SOURCE_NUMBER = /-?(?<![\w.])(0x[\da-f]+|0b[01]+|0o[0-7]+|(\d[\d_]*\.?\d*|\.\d+)(e[+-]?\d+)?)/gi;
const SOURCE_STRING = /(["'`])((?:(?!\1)[^\\\n]|\\.){0,200})\1/g;
/** A string or a number in an input's JSON, or in a nested call. */
const INPUT_SCALAR = /"(?:[^"\\]|\\.)*"|(?<![\w.])-?\d[\d.e+-]*/g;

const SAMPLES = 2;
/** Of each sample's scalars, this many are replaced in turn. */
const PLACES = 4;
/** This many of the source's numbers are also tried in pairs. */
const PAIRED = 6;
const MAX_INPUTS = 2000;
/** A number over this many times the largest in any case is probably a stand-in for infinity, and slow to answer. */
const REACH = 10;

const scalarsIn = (text: string) => [...text.matchAll(INPUT_SCALAR)];

/** The source's numbers, largest first, since random cases cover the small ones; and then their neighbours. */
function numbersFor(source: string, known: readonly Case[]): { own: number[]; near: number[] } {
  const seen = known.flatMap((item) =>
    scalarsIn(inputText(item)).map(([text]) => Number(text.replaceAll('"', "")) || 0),
  );
  const reach = seen.reduce((most, value) => Math.max(most, REACH * Math.abs(value)), 1000);
  const hasNegatives = seen.some((value) => value < 0);
  const own = [...source.matchAll(SOURCE_NUMBER)].flatMap(([text]) => {
    const size = Number(text.replace(/^-|_/g, ""));
    // A minus is more often a subtraction than a sign.
    return size > reach ? [] : hasNegatives ? [size, -size] : [size];
  });
  const sorted = [...new Set(own)].sort((a, b) => Math.abs(b) - Math.abs(a));
  return {
    own: sorted,
    near: sorted.flatMap((value) => [value - 1, value + 1]).filter((value) => hasNegatives || value >= 0),
  };
}

function stringsIn(source: string): string[] {
  const unescaped = (text: string) =>
    text.replace(/\\(.)/g, (_, char) => ({ n: "\n", t: "\t" })[char as string] ?? char);
  return [...new Set([...source.matchAll(SOURCE_STRING)].map(([, , text = ""]) => unescaped(text)))];
}

/** The texts of inputs that are like the sample, with one or two scalars from the source. */
function* inputsLike(
  sample: string,
  numbers: ReturnType<typeof numbersFor>,
  strings: string[],
): Generator<string> {
  const places = scalarsIn(sample).slice(0, PLACES);
  const put = (text: string, { index, 0: old }: RegExpExecArray, value: number | string) =>
    text.slice(0, index) +
    JSON.stringify(old.startsWith('"') ? String(value) : value) +
    text.slice(index + old.length);
  for (const value of [...numbers.own, ...numbers.near])
    for (const place of places) yield put(sample, place, value);
  for (const text of strings) {
    for (const place of places.filter(([old]) => old.startsWith('"'))) {
      const old: string = JSON.parse(place[0]);
      for (const near of [text, text.slice(0, -1), text + text, old + text, text + old])
        yield put(sample, place, near);
    }
  }
  const paired = numbers.own.slice(0, PAIRED);
  for (const [at, first] of places.entries())
    for (const second of places.slice(at + 1))
      for (const a of paired) for (const b of paired) yield put(put(sample, second, b), first, a);
}

/** Cases with no answers yet, made from the source's numbers and strings and their neighbours. They may be outside the domain. */
export function sourceInputs(task: Task, suite: Suite, source: string): Case[] {
  const known = [...suite.fixed, ...suite.random].filter(({ error }) => !error);
  const [numbers, strings] = [numbersFor(source, known), stringsIn(source)];
  const bySize = smallestFirst(known)
    .map(inputText)
    .filter((text) => scalarsIn(text).length > 0);
  // The smallest inputs are often special, so one of middling size goes first.
  const samples = [...bySize.slice(bySize.length >> 1).slice(0, 1), ...bySize].slice(0, SAMPLES);
  const texts = new Set(
    samples.flatMap((sample) => [...inputsLike(sample, numbers, strings)].slice(0, MAX_INPUTS / SAMPLES)),
  );
  return [...texts].flatMap((text) => {
    try {
      return {
        ...task.caseFrom(task.commonSignatures ? parseExactly(text) : text),
        origin: "random" as const,
      };
    } catch (error) {
      if (error instanceof InputError) return [];
      throw error;
    }
  });
}
