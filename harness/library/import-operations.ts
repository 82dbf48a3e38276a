import * as v from "valibot";
import { IMPORT_FORMATS } from "../importers/formats.ts";
import { importChallenge as uncheckedImport } from "../operations/import.ts";
import { importAll as uncheckedImportAll } from "../operations/import-all.ts";
import {
  callback,
  checkedAsync,
  contest,
  keys,
  name,
  optionalName,
  optionalText,
  sandbox,
} from "./arguments.ts";

export type { ImportAllReport, ImportAllRequest } from "../operations/import-all.ts";

const source = { format: v.picklist(IMPORT_FORMATS), path: name, sandbox };

export const importChallenge = checkedAsync(
  "importChallenge",
  { contest, request: keys({ ...source, id: optionalName, property: optionalText, hole: optionalText }) },
  uncheckedImport,
);

export const importAll = checkedAsync(
  "importAll",
  { contest, request: keys({ ...source, onProgress: v.optional(callback) }) },
  uncheckedImportAll,
);
