import { all } from "./dom.ts";

const [MINUTE, HOUR, DAY] = [60, 3600, 86_400];
const DATE_AND_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium" });

function countdown(seconds: number): string {
  const twoDigits = (count: number) => String(Math.floor(count) % 60).padStart(2, "0");
  const days = seconds >= DAY ? `${Math.floor(seconds / DAY)}d ` : "";
  return `${days}${Math.floor((seconds % DAY) / HOUR)}:${twoDigits(seconds / MINUTE)}:${twoDigits(seconds)}`;
}

function ago(seconds: number, time: number): string {
  if (seconds < -MINUTE || seconds >= 30 * DAY) return DATE.format(time);
  if (seconds < MINUTE) return "just now";
  if (seconds < HOUR) return `${Math.floor(seconds / MINUTE)} min ago`;
  return seconds < DAY ? `${Math.floor(seconds / HOUR)} h ago` : `${Math.floor(seconds / DAY)} d ago`;
}

/** Rewrites the page's times, which arrive in UTC, for this reader and this moment. */
export function showTimes(only?: "countdown"): void {
  for (const element of all<HTMLTimeElement>(only ? `time[data-form=${only}]` : "time")) {
    const time = Date.parse(element.dateTime);
    const ahead = Math.ceil((time - Date.now()) / 1000);
    const { form } = element.dataset;
    const isRunning = form === "countdown" && ahead >= 0;
    element.title ||= DATE_AND_TIME.format(time);
    element.classList.toggle("running", isRunning);
    const text = isRunning ? countdown(ahead) : form === "ago" ? ago(-ahead, time) : element.title;
    if (element.textContent !== text) element.textContent = text;
  }
}
