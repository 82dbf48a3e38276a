import { open, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { giveToFolderOwner, makeFolder } from "../../files/folder-owner.ts";
import { OWNER } from "../../files/owner.ts";

async function sync(folder: string): Promise<void> {
  const handle = await open(folder, "r");
  await handle.sync().finally(() => handle.close());
}

/** Like `writeAtomic`, but other requests are answered while it waits for the disk. */
export async function writePrivate(file: string, text: string, durable: boolean): Promise<void> {
  const folder = dirname(file);
  const draft = join(folder, `.${basename(file)}.${OWNER}.tmp`);
  const made = makeFolder(folder, 0o700);
  try {
    await writeFile(draft, text, { mode: 0o600, flush: durable });
    giveToFolderOwner(draft);
    await rename(draft, file);
  } catch (error) {
    await rm(draft, { force: true });
    throw error;
  }
  if (durable) await sync(folder);
  if (durable && made) await sync(dirname(folder));
}
