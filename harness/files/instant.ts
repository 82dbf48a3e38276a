import * as v from "valibot";

const INSTANT = /^(\d{4}-\d\d-\d\d)[T ]\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[+-]\d\d:\d\d)$/;
const AS_TYPED =
  /^(\d{4}-\d\d-\d\d)(?:T| +)(\d?\d):(\d\d(?::\d\d(?:\.\d+)?)?) *(Z|UTC|GMT)?(?:([+-]\d\d):?(\d\d)?)?$/i;
const RULE = "must be a date and time with its zone, such as 2027-01-31T18:00:00Z or 2027-01-31T19:00+01:00";

/** In ISO 8601's form. One without a zone gets none. */
function respelt(text: string): string {
  const match = !INSTANT.test(text) && AS_TYPED.exec(text.trim());
  if (!match) return text;
  const [, day, hour = "", rest, utc, hours, minutes = "00"] = match;
  return `${day}T${hour.padStart(2, "0")}:${rest}${hours ? `${hours}:${minutes}` : utc ? "Z" : ""}`;
}

function isInstant(text: string): boolean {
  const day = INSTANT.exec(text)?.[1];
  if (day === undefined || Number.isNaN(Date.parse(text))) return false;
  // Date.parse rolls 30 February over into March.
  return Number(day.slice(8)) <= 28 || new Date(day).toISOString().startsWith(day);
}

function ruleFor(text: string): string {
  if (!isInstant(`${text}Z`)) return RULE;
  const east = -new Date(text).getTimezoneOffset();
  const [hours, minutes] = [Math.floor(Math.abs(east) / 60), Math.abs(east) % 60].map((part) =>
    String(part).padStart(2, "0"),
  );
  return `must be a date and time with its zone: for this machine's, write ${text}${east < 0 ? "-" : "+"}${hours}:${minutes}`;
}

/** A time, or one of these words. A zone is required, since a contest closes at one moment for everyone. */
export const instantOr = (...words: string[]) =>
  v.pipe(
    v.string(RULE),
    v.transform(respelt),
    v.check(
      (text) => words.includes(text) || isInstant(text),
      ({ input }) => ruleFor(input),
    ),
  );

export const instant = instantOr();
