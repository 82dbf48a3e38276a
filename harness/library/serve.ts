import * as v from "valibot";
import type { Contest } from "../contest/contest.ts";
import { defaultSlots } from "../server/judging/local-judges.ts";
import { withoutRepeats } from "../server/log.ts";
import {
  DEFAULT_HOST,
  DEFAULT_PORT,
  type RunningServer,
  type ServerSettings,
  SLOT_RANGE,
} from "../server/settings.ts";
import { visibleLine } from "../text/visible.ts";
import {
  callback,
  checkedAsync,
  contest,
  optionalBoolean,
  optionalKeys,
  optionalText,
  sandbox,
} from "./arguments.ts";

export type { RunningServer };
export type ServeOptions = Partial<ServerSettings>;

const whole = (min: number, max: number) => {
  const rule = `must be a whole number from ${min} to ${max}`;
  return v.optional(v.pipe(v.number(), v.integer(rule), v.minValue(min, rule), v.maxValue(max, rule)));
};
const filled = v.optional(
  v.pipe(
    v.string(),
    v.check((text) => text.trim() !== "", "must not be empty"),
  ),
);

/** Starts a live contest, which runs until its `close` is called. */
export const serve = checkedAsync(
  "serve",
  {
    contest,
    options: optionalKeys({
      host: filled,
      port: whole(0, 65535),
      sandbox,
      slots: whole(SLOT_RANGE.min, SLOT_RANGE.max),
      joinCode: filled,
      publicUrl: optionalText,
      queue: optionalText,
      proxy: optionalBoolean,
      log: v.optional(callback),
    }),
  },
  async (served: Contest, options: ServeOptions = {}): Promise<RunningServer> => {
    const { startServer } = await import("../server/serve.ts");
    const {
      host = DEFAULT_HOST,
      port = DEFAULT_PORT,
      sandbox = "required",
      slots = defaultSlots(),
      log = () => {},
    } = options;
    return startServer(served, {
      ...options,
      host,
      port,
      sandbox,
      slots,
      log: withoutRepeats((line) => log(visibleLine(line))),
    });
  },
);
