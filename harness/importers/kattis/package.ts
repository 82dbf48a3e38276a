import { existsSync, realpathSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { InputError } from "../../errors.ts";
import { isInside } from "../../files/inside.ts";
import { entriesOf } from "../../files/read.ts";
import { isFolder, readText } from "../source-files.ts";
import { withUnzipped } from "../zip.ts";

export const ARCHIVE = /\.(zip|kpp)$/i;

/** The files of a problem package, by their paths inside it. */
export class Package {
  readonly notCarried: string[] = [];
  /** Why each case was left out. They are among `notCarried` too. */
  readonly casesLeftOut: string[] = [];

  /** `shown` is the folder's name in messages. */
  constructor(
    readonly folder: string,
    readonly shown = folder,
  ) {}

  label(path: string): string {
    return join(this.shown, path);
  }

  /** The format allows links, but only inside the package. Any other could publish a private file. */
  has(path: string): boolean {
    if (!existsSync(join(this.folder, path))) return false;
    if (isInside(realpathSync(join(this.folder, path)), realpathSync(this.folder))) return true;
    throw new InputError(
      `${this.label(path)}: this link leads out of the package. Put the file itself there.`,
    );
  }

  /** Where a path is on the disk. */
  locate(path: string): string {
    this.has(path);
    return join(this.folder, path);
  }

  isFolder(path: string): boolean {
    return isFolder(this.locate(path));
  }

  /** The format ignores names that start with a dot or a dash. */
  names(path: string): string[] {
    const entries = this.isFolder(path) ? entriesOf(this.locate(path)) : [];
    return entries.map(({ name }) => name).filter((name) => !/^[.-]/.test(name));
  }

  text(path: string): string {
    return readText(this.locate(path), this.label(path));
  }
}

/** An archive holds the package's files, or their folder. */
function packageInside(archive: Package): Package {
  if (archive.has("problem.yaml")) return archive;
  const [name, ...others] = archive.names(".").filter((each) => archive.has(`${each}/problem.yaml`));
  if (name !== undefined && others.length === 0)
    return new Package(archive.locate(name), archive.label(name));
  throw new InputError(
    name === undefined
      ? `${archive.shown}: there is no problem.yaml in it. Name a problem package.`
      : `${archive.shown}: it holds ${others.length + 1} packages. Unzip it, and import the folder with --all.`,
  );
}

/** Lends `work` the package in a folder or an archive. */
export async function withPackage<Result>(path: string, work: (problem: Package) => Result): Promise<Result> {
  if (ARCHIVE.test(path) && existsSync(path) && !isFolder(path))
    return withUnzipped(path, (folder) => work(packageInside(new Package(folder, path))));
  const folder = basename(path) === "problem.yaml" ? dirname(path) : path;
  if (isFolder(folder)) return work(new Package(folder));
  throw new InputError(
    `${path}: no such folder or zip file. Name the one that holds problem.yaml and data/.`,
  );
}
