// The library's callers may have no type checker, so its arguments are checked as they come in.
import * as v from "valibot";
import { InputError } from "../errors.ts";
import { explainIssue } from "../files/schema.ts";
import { SANDBOX_MODES } from "../sandbox/modes.ts";

/** A function's parameters by name, in order. */
type ParameterList = Record<string, v.GenericSchema>;

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;

/** Text that may become part of a path. */
export const name = v.pipe(v.string(), v.excludes("\0", "must hold no NUL character"));
export const optionalName = v.optional(name);
export const optionalText = v.optional(v.string());
export const optionalBoolean = v.optional(v.boolean());
export const callback = v.function("must be a function");
export const sandbox = v.optional(v.picklist(SANDBOX_MODES));

export const contest = v.custom(
  (value) => isObject(value) && ["root", "cache", "languages", "allowed"].every((key) => key in value),
  "must be a contest from openContest",
);

/** An object in which unknown keys are let through, and a key that is null counts as left out. */
export function keys(entries: v.ObjectEntries): v.GenericSchema {
  const withoutNulls = (given: object) => {
    const nulls = Object.entries(given).filter(([, value]) => value === null);
    return nulls.length ? { ...given, ...Object.fromEntries(nulls.map(([key]) => [key, undefined])) } : given;
  };
  return v.pipe(
    v.custom<object>((value) => isObject(value) && !Array.isArray(value), "must be an object"),
    v.transform((given) => withoutNulls(given) as Record<string, unknown>),
    v.looseObject(entries),
  );
}

export const optionalKeys = (entries: v.ObjectEntries) => v.optional(keys(entries));

/** Gives the arguments as their schemas read them. */
export function checkArguments<Args extends readonly unknown[]>(
  operation: string,
  parameters: ParameterList,
  args: Args,
): Args {
  const names = Object.keys(parameters);
  const named = Object.fromEntries(names.map((parameter, at) => [parameter, args[at]]));
  const result = v.safeParse(v.object(parameters), named, { abortEarly: true });
  if (!result.success) throw new InputError(`${operation}: ${explainIssue(result.issues[0]).message}`);
  return names.map((parameter) => result.output[parameter]) as readonly unknown[] as Args;
}

/** Gives `run` with its arguments checked. A bad one throws an `InputError` that names it. */
export function checked<Args extends unknown[], Result>(
  operation: string,
  parameters: ParameterList,
  run: (...args: Args) => Result,
): (...args: Args) => Result {
  return (...args) => run(...checkArguments(operation, parameters, args));
}

/** As `checked`, but a bad argument rejects the promise. */
export function checkedAsync<Args extends unknown[], Result>(
  operation: string,
  parameters: ParameterList,
  run: (...args: Args) => Promise<Result>,
): (...args: Args) => Promise<Result> {
  return async (...args) => run(...checkArguments(operation, parameters, args));
}
