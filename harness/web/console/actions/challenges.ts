import { plural } from "../../../text/phrases.ts";
import { html } from "../../html.ts";
import { choice, showDialog, textField, tickBox } from "../dialog.ts";
import { editorAddress } from "../paths.ts";
import { read } from "../requests.ts";
import { perform } from "./perform.ts";

export const CHALLENGE_ACTIONS = {
  publish: (challenge: string) =>
    perform("publish", { challenge }, `${challenge} is no longer a draft.`, {
      title: `Publish ${challenge}?`,
      note: "Golfers will see it as soon as it has opened, and it will count in the standings.",
      confirm: "Publish",
    }),

  async addShipped() {
    const free = (await read("shipped")).filter(({ isTaken }) => !isTaken);
    const boxes = free.map(({ id, title, difficulty, tags, signatures }) =>
      tickBox(
        html`<span>${title} <span class="dim">${[difficulty, tags.join(", ")].filter(Boolean).join(" · ")}</span><br><code class="dim">${signatures.length > 1 ? plural(signatures.length, "function") : signatures}</code></span>`,
        "challenges",
        false,
        id,
      ),
    );
    return showDialog({
      title: "Add challenges that come with golf",
      body: [
        html`<p class="dim">${free.length > 0 ? "Each starts as a draft, which only you see." : "The contest has them all."}</p>`,
        boxes,
      ],
      confirm: free.length > 0 ? "Add as drafts" : undefined,
      run(fields) {
        const challenges = fields.all("challenges");
        return perform("add-shipped", { challenges }, `Added ${plural(challenges.length, "draft")}.`);
      },
    });
  },

  async newChallenge() {
    const languages = (await read("code-languages")).filter(({ hasStarter }) => hasStarter);
    return showDialog({
      title: "Write a challenge",
      body: [
        textField("Title", "title"),
        textField("Id, for its address: lower-case letters, digits and hyphens", "challenge"),
        choice(
          "Language of the reference and the generator",
          "language",
          languages.map(({ id, name }) => [id, name]),
          "python",
        ),
        html`<p class="dim">It starts as a draft, which only you see, with a small example to write over.</p>`,
      ],
      confirm: "Make the draft",
      async run(fields) {
        const challenge = fields("challenge").trim();
        const body = { challenge, title: fields("title"), language: fields("language") };
        await perform("new-challenge", body, `${challenge} is a new draft.`);
        location.hash = editorAddress(challenge);
      },
    });
  },
};
