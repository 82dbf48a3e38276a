import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../../errors.ts";
import { entriesOf } from "../../files/read.ts";
import { isInside } from "../../sandbox/bubblewrap.ts";
import { isFolder, readText } from "../source-files.ts";

/** The files of a problem package, by their paths inside it. */
export class Package {
  readonly folder: string;
  readonly notCarried: string[] = [];

  constructor(path: string) {
    if (/\.(zip|kpp)$/i.test(path) && !isFolder(path))
      throw new InputError(`${path}: this is an archive. Unzip it, and name the folder.`);
    this.folder = basename(path) === "problem.yaml" ? dirname(path) : path;
    if (!isFolder(this.folder))
      throw new InputError(`${path}: no such folder. Name the one that holds problem.yaml and data/.`);
  }

  label(path: string): string {
    return join(this.folder, path);
  }

  /** The format allows links, but only inside the package. Any other could publish a private file. */
  has(path: string): boolean {
    if (!existsSync(this.label(path))) return false;
    if (isInside(realpathSync(this.label(path)), realpathSync(this.folder))) return true;
    throw new InputError(
      `${this.label(path)}: this link leads out of the package. Put the file itself there.`,
    );
  }

  names(path: string): string[] {
    const entries = this.has(path) ? entriesOf(this.label(path)) : [];
    return entries.map(({ name }) => name).filter((name) => !name.startsWith("."));
  }

  text(path: string): string {
    this.has(path);
    return readText(this.label(path));
  }
}
