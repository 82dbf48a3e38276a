import type { JsonFile } from "../files/json.ts";

/** As the time of an opening: it waits for the organiser. It parses as no date, so every comparison with it is false. */
export const LATER = "later";

export interface Period {
  opens?: string | undefined;
  closes?: string | undefined;
  /** It has not opened, whatever the time. */
  draft?: boolean;
}

export function checkPeriod(file: JsonFile, { opens, closes }: Period): void {
  if (opens && closes && Date.parse(closes) <= Date.parse(opens)) {
    throw file.errorAt(["closes"], '"closes" must come after "opens". Change one of them.');
  }
}

export function hasOpened({ opens, draft }: Period, now = Date.now()): boolean {
  return !draft && (opens === undefined || now >= Date.parse(opens));
}

export function hasClosed({ closes }: Period, now = Date.now()): boolean {
  return closes !== undefined && now > Date.parse(closes);
}

/** Times that cannot be read are taken to be still to come. */
export const UNKNOWN_TIMES: Period = { opens: "9999-01-01T00:00:00Z" };
