import type { Role } from "../../../challenge/code-files.ts";
import type { Verification } from "../../../operations/verify.ts";
import { html } from "../../html.ts";
import { choice, showDialog, showWhileWaiting } from "../dialog.ts";
import { editsOf } from "../editor/edits.ts";
import { framedPage } from "../editor/page-preview.ts";
import { ROLE_WORDS } from "../editor/roles.ts";
import { comparison, label } from "../marks.ts";
import { ask, read } from "../requests.ts";
import { perform } from "./perform.ts";

interface OneFile {
  challenge: string;
  name: string;
}

const TONES = { ok: "good", note: "", failed: "bad", skipped: "warn" };
const PINS = "reference/";

const findingsHtml = ({ ok, findings }: Verification) =>
  html`<p class="strong">${ok ? "It passes." : "It does not pass yet."}</p>
<ul class="console-findings">${findings.map(({ status, subject, detail }) => html`<li>${label(status, TONES[status])}<span class="console-text"><b>${subject}:</b> ${detail}</span></li>`)}</ul>`;

async function verify(challenge: string, update = false): Promise<void> {
  const title = `Verify ${challenge}`;
  const found = await showWhileWaiting(title, "Running the challenge’s code…", (signal) =>
    ask("verify", { challenge, update }, signal),
  );
  const lacksPins = found.findings.some(({ subject, status }) => subject === PINS && status !== "ok");
  const isSound = found.findings.every(({ subject, status }) => subject === PINS || status !== "failed");
  return showDialog({
    title,
    body: findingsHtml(found),
    confirm: lacksPins && isSound ? "Pin today’s answers and par" : undefined,
    run: () => verify(challenge, true),
  });
}

export const EDITING_ACTIONS = {
  async saveChallenge(challenge: string) {
    const files = editsOf(challenge).changesToSend();
    const done = ({ problem }: { problem?: string }) =>
      problem ? "Saved, but it does not work yet." : "Saved.";
    await perform("save-challenge", { challenge, files }, done, {
      title: `Save ${challenge}?`,
      confirm: "Save",
    });
  },

  discardEdits(challenge: string) {
    const edits = editsOf(challenge);
    return showDialog({
      title: "Discard your changes?",
      body: html`<p>What you have typed in ${edits.unsaved().join(", ")} will be lost.</p>`,
      confirm: "Discard",
      isFinal: true,
      async run() {
        for (const name of edits.unsaved()) edits.discard(name);
      },
    });
  },

  compare({ challenge, name }: OneFile) {
    const edits = editsOf(challenge);
    const theirs = edits.onDisk(name);
    return showDialog({
      title: `${name} has changed on disk`,
      body: [
        comparison(
          ["On disk", theirs?.text ?? ""],
          ["Yours", edits.isRemoved(name) ? "" : edits.textOf(name)],
        ),
        choice("Go on with", "side", [
          ["mine", "My text"],
          ["theirs", "The text on disk"],
        ]),
        html`<p class="dim">The other is lost: yours at once, or that on disk when you save.</p>`,
      ],
      confirm: "Go on",
      run: async (fields) =>
        fields("side") === "mine" ? edits.overrule(name, theirs?.version ?? null) : edits.discard(name),
    });
  },

  async addCode(challenge: string) {
    const languages = await read("code-languages");
    const edits = editsOf(challenge);
    return showDialog({
      title: "Add code",
      body: [
        choice(
          "Part",
          "role",
          Object.entries(ROLE_WORDS).map(([role, { title }]) => [role, title]),
        ),
        choice(
          "Language",
          "language",
          languages.map(({ id, name }) => [id, name]),
          "python",
        ),
        html`<p class="dim">It runs in the sandbox. To change a part’s language, add the new file and remove the old.</p>`,
      ],
      confirm: "Add",
      async run(fields) {
        const [role, language] = [
          fields("role") as Role,
          languages.find(({ id }) => id === fields("language")),
        ];
        if (!language?.roles.includes(role))
          throw new Error("That part needs a language that takes functions.");
        const name = `${role}.${language.ending}`;
        if (edits.names().includes(name)) throw new Error(`The challenge has ${name} already.`);
        edits.write(name, "");
      },
    });
  },

  async removeCode({ challenge, name }: OneFile) {
    const edits = editsOf(challenge);
    // One that is on disk goes with the next save, and can be kept until then.
    if (edits.onDisk(name) || edits.textOf(name).trim() === "") return edits.setRemoved(name, true);
    return showDialog({
      title: `Remove ${name}?`,
      body: html`<p>It has never been saved, so its text will be lost.</p>`,
      confirm: "Remove",
      isFinal: true,
      run: async () => edits.discard(name),
    });
  },

  keepCode: async ({ challenge, name }: OneFile) => editsOf(challenge).setRemoved(name, false),

  verify: (challenge: string) => verify(challenge),

  async preview(challenge: string) {
    const page = await read("preview", { challenge });
    const problems = page.problems.map((problem) => html`<p class="notice console-text">${problem}</p>`);
    return showDialog({ title: "As golfers will see it", body: [problems, framedPage(page)] });
  },
};
