import { html } from "../../html.ts";
import { showDialog } from "../dialog.ts";
import { perform } from "./perform.ts";

/** Without `challenge`, the whole contest. */
interface Period {
  challenge?: string;
}

export const SCHEDULE_ACTIONS = {
  joining: (open: boolean) => perform("joining", { open }, `Joining is ${open ? "open" : "closed"}.`),

  freeze: () => perform("freeze", { frozen: true }, "The public boards are frozen."),

  unfreeze: () =>
    perform("freeze", { frozen: false }, "The public boards are live.", {
      title: "Unfreeze the boards?",
      note: "Everyone will see the true boards at once.",
      confirm: "Unfreeze",
    }),

  openNow: () =>
    perform("open", {}, "The contest is open.", {
      title: "Open the contest now?",
      note: "Golfers can enter from this moment.",
      confirm: "Open now",
    }),

  extend: ({ challenge }: Period) =>
    showDialog({
      title: `Extend ${challenge ?? "the contest"}`,
      body: html`<label>Minutes to add<input name="minutes" type="number" min="1" value="10" required></label>
<p class="dim">If it has closed, it opens again for that long.</p>`,
      confirm: "Extend",
      run: (fields) =>
        perform("close", { challenge, extendMinutes: Number(fields("minutes")) }, "The close has moved.", {
          title: `Extend ${challenge ?? "the contest"}?`,
          confirm: "Extend",
        }),
    }),

  closeNow: ({ challenge }: Period) =>
    perform("close", { challenge, at: "now" }, `${challenge ?? "The contest"} is closed.`, {
      title: `Close ${challenge ?? "the contest"} now?`,
      note: "Submissions that have arrived are still judged.",
      confirm: "Close now",
    }),
};
