import type { Question } from "../../../contest/messages/questions.ts";
import { html } from "../../html.ts";
import { choice, longField, showDialog, tickBox } from "../dialog.ts";
import { userText } from "../marks.ts";
import { nameOf } from "../names.ts";
import { perform } from "./perform.ts";

export const MESSAGE_ACTIONS = {
  announce: (challenges: string[]) =>
    showDialog({
      title: "Announce",
      body: [
        longField("Message", "text"),
        choice("About", "challenge", [
          ["", "The whole contest"],
          ...challenges.map((id) => [id, id] as const),
        ]),
        html`<p class="dim">It goes to every open page and to the projector.</p>`,
      ],
      confirm: "Announce",
      run: (fields) =>
        perform(
          "announce",
          { text: fields("text"), challenge: fields("challenge") || undefined },
          "It is announced.",
          fields("challenge") ? { title: "Announce this?", confirm: "Announce" } : undefined,
        ),
    }),

  withdraw: ({ id, text }: { id: number; text: string }) =>
    showDialog({
      title: "Withdraw this announcement?",
      body: html`<blockquote>${userText(text)}</blockquote>`,
      confirm: "Withdraw",
      isFinal: true,
      run: () => perform("withdraw", { id }, "It is withdrawn."),
    }),

  answer: ({ id, golfer, text, answer }: Question) =>
    showDialog({
      title: `Answer ${nameOf(golfer)}`,
      body: [
        html`<blockquote>${userText(text)}</blockquote>`,
        longField("Your answer", "text", answer?.text),
        tickBox("Announce both to everyone, without the golfer’s name", "everyone"),
      ],
      confirm: "Send",
      run: (fields) =>
        perform(
          "answer",
          { id, text: fields("text"), everyone: fields("everyone") !== "" },
          `${nameOf(golfer)} is answered.`,
        ),
    }),
};
