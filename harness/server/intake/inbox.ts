import { existsSync, readFileSync, rmSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { Tokens } from "../../contest/people/tokens.ts";
import { INBOX_FOLDER } from "../../contest/submissions/inbox-files.ts";
import { messageOf } from "../../errors.ts";
import { privateFolder } from "../../files/cache.ts";
import { parseJson } from "../../files/json.ts";
import { isAbandoned } from "../../files/owner.ts";
import { entriesOf } from "../../files/read.ts";
import { validate } from "../../files/schema.ts";
import type { Log } from "../log.ts";
import { writePrivate } from "./private-file.ts";
import { type Ticket, ticketSchema } from "./ticket.ts";

/** The submissions that have been taken and have no verdict yet. */
export class Inbox {
  private readonly folder: string;
  private readonly tokens: Tokens;

  constructor(root: string) {
    privateFolder(root);
    this.folder = join(root, INBOX_FOLDER);
    this.tokens = new Tokens(root);
  }

  put(ticket: Ticket): Promise<void> {
    return writePrivate(join(this.folder, `${ticket.id}.json`), JSON.stringify(ticket), true);
  }

  remove({ id }: Ticket): Promise<void> {
    return rm(join(this.folder, `${id}.json`), { force: true });
  }

  /** False once `golf drop` has ended it. */
  has({ id }: Ticket): boolean {
    return existsSync(join(this.folder, `${id}.json`));
  }

  private read(name: string): Ticket {
    return validate(
      parseJson(readFileSync(join(this.folder, name)), `${INBOX_FOLDER}/${name}`),
      ticketSchema,
    );
  }

  /** The ticket as it is on disk, where `golf rename` may have changed its names. */
  latest(ticket: Ticket): Ticket {
    try {
      const stored = this.read(`${ticket.id}.json`);
      // It may have arrived while a rename was under way.
      return { ...stored, golfer: this.tokens.presentName(stored.golfer) };
    } catch {
      return ticket;
    }
  }

  /** Oldest first. A file that cannot be read is reported, and left for the organiser. */
  waiting(log: Log): Ticket[] {
    const tickets = entriesOf(this.folder).flatMap(({ name }) => {
      const file = join(this.folder, name);
      if (name.endsWith(".tmp") && isAbandoned(name)) rmSync(file, { force: true });
      if (!name.endsWith(".json")) return [];
      try {
        return [this.read(name)];
      } catch (error) {
        log(`Skipped: ${messageOf(error)}`);
        return [];
      }
    });
    return tickets.sort((a, b) => Date.parse(a.received) - Date.parse(b.received));
  }
}
