import type { Announcement } from "../../../contest/messages/announcements.ts";
import type { Question } from "../../../contest/messages/questions.ts";
import { hasOpened } from "../../../model/period.ts";
import { html } from "../../html.ts";
import { button, label, list, localTime, section, userText } from "../marks.ts";
import { golferName } from "../names.ts";
import { read } from "../requests.ts";
import type { Basics, Tab } from "./tab.ts";

function questionItem(question: Question) {
  const { at, golfer, challenge, text, answer } = question;
  return html`<li><div><p class="dim">${golferName(golfer)} ${challenge && label(challenge)}${localTime(at)}</p>
<p>${userText(text)}</p>${answer && html`<blockquote>${userText(answer.text)}</blockquote>`}</div>
${button(answer ? "Answer again" : "Answer", "answer", question, answer ? "" : "primary")}</li>`;
}

function announcementItem({ id, at, text, challenge, question }: Announcement, basics: Basics) {
  const about = basics.overview.challenges.find((each) => each.id === challenge);
  const isUnseen =
    about &&
    !hasOpened({ draft: about.draft, opens: about.opens ?? undefined }, Date.parse(basics.server.now));
  return html`<li><div><p class="dim">${challenge && label(challenge)}${isUnseen && label("unseen until its challenge is", "warn")}${localTime(at)}</p>
${question && html`<blockquote>${userText(question)}</blockquote>`}<p>${userText(text)}</p></div>
${button("Withdraw", "withdraw", { id, text })}</li>`;
}

export const messagesTab: Tab = {
  title: "Messages",
  async load() {
    const all = await read("questions");
    // Whoever has waited longest comes first.
    const questions = [
      ...all.filter(({ answer }) => !answer),
      ...all.filter(({ answer }) => answer).reverse(),
    ];
    return (basics) => [
      section("Questions", list(questions.map(questionItem), "Nobody has asked anything.")),
      section(
        "Announcements",
        list(
          basics.overview.announcements.toReversed().map((each) => announcementItem(each, basics)),
          "Nothing has been announced.",
        ),
        button(
          "Announce",
          "announce",
          basics.overview.challenges.map(({ id }) => id),
          "primary",
        ),
      ),
    ];
  },
};
