import type { SourcePolicy } from "../../../contest/contest.ts";
import { LATER } from "../../../model/period.ts";
import type { LoadedSettings, Settings } from "../../../operations/organiser/settings.ts";
import { html } from "../../html.ts";
import { choice, type Fields, showDialog, textField, tickBox } from "../dialog.ts";
import { read } from "../requests.ts";
import { perform } from "./perform.ts";

export const POLICY_NAMES: Record<SourcePolicy, string> = {
  secret: "Secret until the close",
  longer: "Shown to golfers who are as short",
  public: "Public at once",
};

/** As a field of the type datetime-local has it: in the reader's zone, to the minute. */
function asTyped(time: string | null): string {
  if (time === null || time === LATER) return "";
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16);
}

/** A time that was left alone keeps its seconds. */
const timeFrom = (typed: string, before: string | null) =>
  typed === "" ? null : typed === asTyped(before) ? before : new Date(typed).toISOString();

const timeField = (label: string, name: string, time: string | null) =>
  html`<label>${label}<input name="${name}" type="datetime-local" max="9999-12-31T23:59" value="${asTyped(time)}"></label>`;

function languageFields({ languages, known }: LoadedSettings) {
  const sorted = known.toSorted((a, b) => Number(b.isInstalled) - Number(a.isInstalled));
  const boxes = sorted.map(({ id, name, isInstalled }) =>
    tickBox(
      [name, !isInstalled && html`<span class="dim">not installed</span>`],
      "languages",
      languages?.includes(id),
      id,
    ),
  );
  return html`${tickBox("Allow every language", "everyLanguage", languages === null)}
<div class="console-languages" role="group" aria-label="Languages">${boxes}</div>`;
}

function settingsFrom(fields: Fields, before: Settings): Settings {
  const opens =
    fields("opening") === "at" ? timeFrom(fields("opens"), before.opens) : fields("opening") || null;
  if (fields("opening") === "at" && opens === null) throw new Error("Give the time of the opening.");
  // The editor lists languages in this order, so it is kept.
  const ticked = fields.all("languages");
  const languages = [...new Set([...(before.languages ?? []), ...ticked])].filter((id) =>
    ticked.includes(id),
  );
  if (!fields("everyLanguage") && languages.length === 0) throw new Error("Tick at least one language.");
  return {
    title: fields("title"),
    opens,
    closes: timeFrom(fields("closes"), before.closes),
    languages: fields("everyLanguage") ? null : languages,
    sources: fields("sources") as SourcePolicy,
  };
}

export const SETTINGS_ACTIONS = {
  async settings() {
    const before = await read("settings");
    const { title, opens, closes, sources, version } = before;
    const openings = [
      [LATER, "When I press Open now"],
      ["at", "At a time"],
      ["", "It is open from the start"],
    ] as const;
    return showDialog({
      title: "Settings",
      body: [
        textField("Title", "title", title),
        choice("Opens", "opening", openings, opens === null ? "" : opens === LATER ? LATER : "at"),
        timeField("Opening, in your time zone", "opens", opens),
        timeField("Close, in your time zone; empty for none", "closes", closes),
        choice("Sources", "sources", Object.entries(POLICY_NAMES), sources),
        languageFields(before),
      ],
      confirm: "Save",
      async run(fields) {
        const changed = Object.entries(settingsFrom(fields, before)).filter(
          ([key, value]) => JSON.stringify(value) !== JSON.stringify(before[key as keyof Settings]),
        );
        if (changed.length === 0) return;
        await perform(
          "save-settings",
          { version, ...Object.fromEntries(changed) },
          "The settings are saved.",
          {
            title: "Save the settings?",
            confirm: "Save",
          },
        );
      },
    });
  },
};
