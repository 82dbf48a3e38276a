import type { RosterEntry } from "../../../operations/organiser/golfers.ts";
import type { IssuedToken } from "../../../operations/organiser/tokens.ts";
import { groupsIn } from "../../../present/organiser-wording.ts";
import { html } from "../../html.ts";
import { choice, showDialog, textField } from "../dialog.ts";
import { nameOf } from "../names.ts";
import { change } from "../requests.ts";
import { perform } from "./perform.ts";

async function issueToken(request: { golfer: string; replace?: string | boolean }): Promise<void> {
  const { golfer, token, isNew, suggestion } = await change<IssuedToken>("token", request);
  void showDialog({
    title: `A token for ${nameOf(golfer)}`,
    body: html`${isNew && html`<p>${golfer} is a new golfer. ${suggestion}</p>`}
<pre class="console-value console-secret">${token}</pre>
<p class="dim">Pass it on now. Only its hash is kept, so it cannot be shown again.</p>`,
  });
}

export const GOLFER_ACTIONS = {
  addGolfer: () =>
    showDialog({
      title: "Add a golfer",
      body: textField("Id: letters, digits and hyphens", "golfer"),
      confirm: "Make a token",
      run: (fields) => issueToken({ golfer: fields("golfer").trim() }),
    }),

  editGolfer: ({ golfer, displayName, groups }: RosterEntry) =>
    showDialog({
      title: `Edit ${nameOf(golfer)}`,
      body: [
        textField("Display name", "name", displayName ?? ""),
        textField("Groups, each one word, with commas between", "groups", groups.join(", ")),
        textField("Id", "id", golfer),
        html`<p class="dim">A new id keeps their times, rulings and tokens.</p>`,
      ],
      confirm: "Save",
      run(fields) {
        const change = {
          id: fields("id").trim(),
          displayName: fields("name"),
          groups: groupsIn(fields("groups")),
        };
        return perform("golfer", { golfer, ...change }, `${change.displayName || change.id} is saved.`);
      },
    }),

  tokens: ({ golfer, tokens }: RosterEntry) =>
    showDialog({
      title: `Tokens of ${nameOf(golfer)}`,
      body: [
        choice("What to do", "wish", [
          ["add", "Make another token"],
          ...tokens.map((id) => [`replace ${id}`, `Replace ${id}`] as const),
          ...(tokens.length > 1 ? [["replace", "Replace them all with one"] as const] : []),
          ...tokens.map((id) => [`end ${id}`, `End ${id}`] as const),
        ]),
        html`<p class="dim">The oldest is listed first. A token that is replaced or ended stops working at once, for good.</p>`,
      ],
      confirm: "Go ahead",
      run(fields) {
        const [wish, id] = fields("wish").split(" ");
        if (wish === "end") return perform("revoke", { golfer, id }, `Token ${id} is ended.`);
        return issueToken({ golfer, replace: wish === "replace" && (id ?? true) });
      },
    }),

  ban: (golfer: string) =>
    perform("golfer", { golfer, banned: true }, `${nameOf(golfer)} is banned.`, {
      title: `Ban ${nameOf(golfer)}?`,
      note: "Their tokens are refused, and their entries take no rank. Nothing is deleted, and you can lift the ban.",
      confirm: "Ban",
    }),

  unban: (golfer: string) =>
    perform("golfer", { golfer, banned: false }, `${nameOf(golfer)} is no longer banned.`),
};
