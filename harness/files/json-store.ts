import { existsSync } from "node:fs";
import { join } from "node:path";
import * as v from "valibot";
import { InputError } from "../errors.ts";
import { writeJson } from "./atomic.ts";
import { privateFolder } from "./cache.ts";
import { MAX_JSON_BYTES, readSettings } from "./json.ts";
import { isNewerFormat, NEWER_FORMAT, validate } from "./schema.ts";

/** A small JSON file that golf keeps and a person may read. Callers that change it hold a lock. */
export class JsonStore<Content extends object> {
  constructor(
    /** From the contest's root. Under .golf/ it is private. */
    readonly path: string,
    private readonly schema: v.GenericSchema<unknown, Content>,
    private readonly empty: () => NoInfer<Content>,
    private readonly version = 1,
  ) {}

  read(root: string): Content {
    if (!existsSync(join(root, this.path))) return this.empty();
    const file = readSettings(join(root, this.path), this.path, MAX_JSON_BYTES);
    if (isNewerFormat(file.value, this.version)) throw new InputError(`${this.path}: ${NEWER_FORMAT}`);
    return validate(file, this.schema);
  }

  update<Result>(root: string, change: (content: Content) => Result): Result {
    const content = this.read(root);
    const result = change(content);
    const isPrivate = this.path.startsWith(".golf/");
    if (isPrivate) privateFolder(root);
    const { version } = this;
    // The version comes first, and replaces the one that was read.
    writeJson(
      join(root, this.path),
      Object.assign({ version }, content, { version }),
      isPrivate ? { mode: 0o600 } : {},
    );
    return result;
  }
}

export const storeVersion = v.optional(v.literal(1));
