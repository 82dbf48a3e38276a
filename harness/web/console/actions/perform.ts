import { html } from "../../html.ts";
import { note, showDialog } from "../dialog.ts";
import { foresee, type Warning } from "../foresee.ts";
import { change } from "../requests.ts";

/**
 * Asks the server for a change, and then says `done`. Its notices stay until they are dismissed. With a `warning`, the
 * organiser first sees what a dry run finds.
 */
export async function perform<Reply extends object>(
  action: string,
  body: object,
  done: string | ((reply: Reply) => string),
  warning?: Warning,
): Promise<void> {
  const foreseen = warning ? await foresee(warning, action, body) : [];
  const reply = await change<Reply & { notices?: string[] }>(action, body);
  const title = typeof done === "string" ? done : done(reply);
  const news = (reply.notices ?? []).filter((notice) => !foreseen.some(({ text }) => text === notice));
  if (news.length === 0) return note(title);
  void showDialog({ title, body: news.map((notice) => html`<p>${notice}</p>`) });
}
