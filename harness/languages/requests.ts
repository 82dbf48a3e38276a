import { type Data, hexWord, type Notation } from "../model/codec/arguments.ts";
import { entryOrder, helpersIn } from "./entries.ts";
import type { FunctionPlan, PlanInput } from "./language.ts";
import { treesOf } from "./plans.ts";

/**
 * Starts a driver with its requests on descriptor 3 and nothing on stdin. They pass through a real pipe, since
 * some languages can only open a descriptor as /dev/fd/3, which fails on Node's sockets.
 */
export function startWithRequests(command: string): string {
  return `mkfifo .requests; exec 4<&0; cat <&4 >.requests &
exec 3<.requests 4<&- </dev/null; rm .requests; exec ${command}`;
}

/**
 * The requests of a driver that finds the source's functions by itself. `definition` matches where a named function
 * starts; it runs outside the sandbox, so it must take linear time. `further` ends the `load` request.
 */
export function functionRequests(
  given: PlanInput,
  notation: Notation,
  definition: RegExp,
  ...further: Data[]
): Pick<FunctionPlan, "kind" | "load" | "encode" | "hasBytes"> {
  const { first, last, limit } = entryOrder(given.entry, helpersIn(given.text, definition));
  return {
    kind: "function",
    load: `load ${notation.data([treesOf(given), first, last, limit, ...further])}`,
    encode: ({ args, types }) => notation.arguments(args, types),
    hasBytes: notation.hasBytes,
  };
}

/** A request to run a program: its stdin, then each argument. */
export function runInHex(stdin: string | Uint8Array, argv: readonly string[]): string {
  return `run ${[stdin, ...argv].map(hexWord).join(" ")}`;
}
