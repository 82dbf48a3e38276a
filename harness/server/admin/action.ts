import * as v from "valibot";
import type { Contest } from "../../contest/contest.ts";
import { InputError } from "../../errors.ts";
import { causeAmong, closedObject, explainIssue } from "../../files/schema.ts";

/** An operation, with the shape of its arguments. */
export function action<Entries extends v.ObjectEntries>(
  entries: Entries,
  run: (contest: Contest, args: v.InferOutput<ReturnType<typeof closedObject<Entries>>>) => unknown,
) {
  return (contest: Contest, args: unknown) => {
    const result = v.safeParse(closedObject(entries), args);
    if (!result.success) throw new InputError(explainIssue(causeAmong(result.issues)).message);
    return run(contest, result.output);
  };
}

export const text = v.pipe(v.string(), v.excludes("\0", "must hold no NUL character"));
export const maybe = v.optional(text);

export const flag = v.optional(v.boolean());
