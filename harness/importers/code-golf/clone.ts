// A clone of code.golf's repository. Its files are read as data, and none of its code is run.

import { existsSync, realpathSync } from "node:fs";
import { join, sep } from "node:path";
import { InputError } from "../../errors.ts";
import { entriesOf } from "../../files/read.ts";
import { isFolder, readText } from "../source-files.ts";

export const HOLES_FILE = "config/data/holes.toml";

export class Clone {
  private go: string | undefined;

  constructor(private readonly root: string) {
    if (isFolder(root) && this.has(HOLES_FILE)) return;
    throw new InputError(
      `${root}: ${isFolder(root) ? `it has no ${HOLES_FILE}` : "no such folder"}. Name an up-to-date clone of https://github.com/code-golf/code-golf.`,
    );
  }

  label(path: string): string {
    return join(this.root, path);
  }

  has(path: string): boolean {
    return existsSync(this.label(path));
  }

  /** What it reads is published, so a link may not bring in a file from elsewhere on the machine. */
  text(path: string): string {
    const file = this.label(path);
    if (!realpathSync(file).startsWith(realpathSync(this.root) + sep))
      throw new InputError(`${file}: this link leads out of the clone. Put the file itself there.`);
    return readText(file);
  }

  textIfPresent(path: string): string | undefined {
    return this.has(path) ? this.text(path) : undefined;
  }

  /** The text of the Go code that plays the holes. It shows which of them have more to them than their data. */
  get goCode(): string {
    this.go ??= entriesOf(this.label("hole"))
      .filter(({ name }) => /(?<!_test)\.go$/.test(name))
      .map(({ name }) => this.text(`hole/${name}`))
      .join("\n");
    return this.go;
  }
}
