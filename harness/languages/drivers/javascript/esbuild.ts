import { realpathSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import type { BuildFailure, PartialMessage, Plugin } from "esbuild";
import { messageOf, SolutionError } from "../../../errors.ts";
import { isInside } from "../../../files/inside.ts";

export const loadEsbuild = () => import("esbuild");

/** A build error for a source that we will not bundle, though it may parse. esbuild hands `detail` back as it is. */
export const refusal = (text: string): PartialMessage => ({ text, detail: new SolutionError(text) });

/** Refuses every import from outside the folder, through a path, a package or a link. */
export function keepInside(folder: string, isExternal: (path: string) => boolean): Plugin {
  // The message gives the import's line but not its path, which could reveal where a link points.
  const text = "this import is outside this file's folder. Import only files inside it, by relative path";
  const refuse = () => ({ errors: [refusal(text)] });
  return {
    name: "keep-inside",
    setup(plugin) {
      plugin.onResolve({ filter: /./ }, ({ path, resolveDir, kind }) => {
        if (kind === "entry-point") return undefined;
        if (isExternal(path)) return { path, external: true };
        const isRelative = path.startsWith(".") && !isAbsolute(path);
        return isRelative && isInside(resolve(resolveDir, path), folder) ? undefined : refuse();
      });
      // Patterns in import() and links reach files without being resolved above.
      plugin.onLoad({ filter: /./ }, ({ path }) =>
        isInside(realpathSync(path), folder) ? undefined : refuse(),
      );
    },
  };
}

/** One line with the place, where `entry` is the path that the user knows the entry file by. */
export function explainBuildFailure(error: unknown, entry: string): string {
  const [first] = (error as Partial<BuildFailure>).errors ?? [];
  if (!first) return `${entry}: ${messageOf(error)}.`;
  const { location, text } = first;
  const file = !location || location.file === "<stdin>" ? entry : join(dirname(entry), location.file);
  return `${location ? `${file}:${location.line}:${location.column + 1}` : file}: ${text}.`;
}
