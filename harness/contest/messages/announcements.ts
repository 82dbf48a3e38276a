import * as v from "valibot";
import { InputError } from "../../errors.ts";
import { instant } from "../../files/instant.ts";
import { JsonStore } from "../../files/json-store.ts";
import { closedObject } from "../../files/schema.ts";
import { messageText, nextId } from "./text.ts";

const schema = closedObject({
  id: v.number(),
  at: instant,
  text: messageText,
  /** It is as secret as this challenge is. */
  challenge: v.optional(v.string()),
  /** The question that it answers, without its golfer. */
  question: v.optional(messageText),
});

export type Announcement = v.InferOutput<typeof schema>;

/** Oldest first. */
export const ANNOUNCEMENTS = new JsonStore(
  "announcements.json",
  closedObject({
    // Version 1 only lacks `lastId`.
    version: v.optional(v.picklist([1, 2])),
    /** The highest number that was ever given. An open page takes only a higher one for news. */
    lastId: v.optional(v.number(), 0),
    announcements: v.array(schema),
  }),
  () => ({ lastId: 0, announcements: [] }),
  2,
);

/** Every change goes through this, so that no number is forgotten. The caller holds the people's lock. */
function update<Result>(
  root: string,
  change: (content: ReturnType<typeof ANNOUNCEMENTS.read>) => Result,
): Result {
  return ANNOUNCEMENTS.update(root, (content) => {
    content.lastId = Math.max(content.lastId, nextId(content.announcements) - 1);
    return change(content);
  });
}

export function removeAnnouncement(root: string, id: number): Announcement {
  return update(root, ({ announcements }) => {
    const at = announcements.findIndex((each) => each.id === id);
    if (at < 0) throw new InputError(`There is no announcement ${id}. See announcements.json.`);
    return announcements.splice(at, 1)[0] as Announcement;
  });
}

export function addAnnouncement(root: string, said: Omit<Announcement, "id" | "at">): Announcement {
  return update(root, (content) => {
    const announcement = { id: ++content.lastId, at: new Date().toISOString(), ...said };
    content.announcements.push(announcement);
    return announcement;
  });
}
