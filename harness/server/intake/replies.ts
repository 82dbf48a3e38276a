import { readdir, readFile, rm, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { ContentfulStatusCode } from "hono/utils/http-status";
import { golferKey } from "../../contest/golfer.ts";
import { Tokens } from "../../contest/people/tokens.ts";
import { REPLIES_FOLDER } from "../../contest/submissions/inbox-files.ts";
import { writePrivate } from "./private-file.ts";
import type { TicketKey } from "./ticket.ts";

export interface TicketReply {
  status: ContentfulStatusCode;
  body: object;
}

const KEPT = { checks: 25, submissions: 200 };

/** Each golfer's latest replies, on disk so that polling outlasts a restart. */
export class Replies {
  private readonly tokens: Tokens;

  constructor(private readonly root: string) {
    this.tokens = new Tokens(root);
  }

  /** The golfer may have been renamed since the ticket was taken. */
  private fileOf({ golfer, kind, id }: TicketKey): string {
    return join(this.root, REPLIES_FOLDER, golferKey(this.tokens.presentName(golfer)), kind, `${id}.json`);
  }

  async get(key: TicketKey): Promise<TicketReply | undefined> {
    try {
      return JSON.parse(await readFile(this.fileOf(key), "utf8"));
    } catch {
      return undefined;
    }
  }

  async put(key: TicketKey, reply: TicketReply): Promise<void> {
    const kept = this.fileOf(key);
    const folder = dirname(kept);
    await writePrivate(kept, JSON.stringify(reply), false);
    const files = (await readdir(folder)).map((name) => join(folder, name));
    if (files.length <= KEPT[key.kind]) return;
    const timeOf = async (file: string) => (await stat(file).catch(() => undefined))?.mtimeMs ?? 0;
    const dated = await Promise.all(files.map(async (file) => ({ file, time: await timeOf(file) })));
    for (const { file } of dated.sort((a, b) => b.time - a.time).slice(KEPT[key.kind]))
      await rm(file, { force: true });
  }
}
