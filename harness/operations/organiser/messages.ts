import { audit } from "../../contest/audit.ts";
import { loadChallenge } from "../../contest/challenges.ts";
import type { Contest } from "../../contest/contest.ts";
import type { Announcement } from "../../contest/messages/announcements.ts";
import { ANNOUNCEMENTS, addAnnouncement, removeAnnouncement } from "../../contest/messages/announcements.ts";
import type { Question } from "../../contest/messages/questions.ts";
import { QUESTIONS } from "../../contest/messages/questions.ts";
import { messageText } from "../../contest/messages/text.ts";
import { withPeopleLock } from "../../contest/people/lock.ts";
import { notOpenYet } from "../../contest/submissions/admit.ts";
import { InputError } from "../../errors.ts";
import { hasOpened } from "../../model/period.ts";
import { checkedValue } from "./checked.ts";

/** An announcement is as secret as the challenge that it is about. */
function unseenNotices(contest: Contest, id: string | undefined): string[] {
  const challenge = id === undefined ? undefined : loadChallenge(contest, id);
  if (!challenge || hasOpened(challenge)) return [];
  return [`${notOpenYet(challenge)} Nobody sees this announcement until golfers can see that challenge.`];
}

export async function announce(
  contest: Contest,
  message: string,
  { challenge }: { challenge?: string } = {},
): Promise<Announcement & { notices: string[] }> {
  const text = checkedValue("An announcement", messageText, message);
  const notices = unseenNotices(contest, challenge);
  return withPeopleLock(contest.root, () => {
    const announcement = addAnnouncement(contest.root, { text, challenge });
    audit(contest, "announce", { id: announcement.id, text, challenge });
    return { ...announcement, notices };
  });
}

export function withdrawAnnouncement(contest: Contest, id: number): Promise<Announcement> {
  return withPeopleLock(contest.root, () => {
    const withdrawn = removeAnnouncement(contest.root, id);
    audit(contest, "withdraw", { id, text: withdrawn.text });
    return withdrawn;
  });
}

export const questions = ({ root }: Contest): Question[] => QUESTIONS.read(root).questions;

/** With `everyone`, the question and its answer are announced too, without the golfer's name. */
export async function answer(
  contest: Contest,
  id: number,
  reply: string,
  { everyone = false }: { everyone?: boolean } = {},
): Promise<Question> {
  const { root } = contest;
  const text = checkedValue("An answer", messageText, reply);
  return withPeopleLock(root, () => {
    // A broken file is refused before the answer is kept.
    if (everyone) ANNOUNCEMENTS.read(root);
    const question = QUESTIONS.update(root, ({ questions }) => {
      const found = questions.find((each) => each.id === id);
      if (!found) throw new InputError(`There is no question ${id}. See golf questions.`);
      found.answer = { at: new Date().toISOString(), text };
      return found;
    });
    if (everyone) addAnnouncement(root, { text, challenge: question.challenge, question: question.text });
    audit(contest, "answer", { id, golfer: question.golfer, text, everyone });
    return question;
  });
}
