import { realpathSync } from "node:fs";
import { dirname, isAbsolute, join, resolve } from "node:path";
import type { BuildFailure, Plugin } from "esbuild";
import { messageOf } from "../../errors.ts";
import { isInside } from "../../sandbox/bubblewrap.ts";

export const loadEsbuild = () => import("esbuild");

/** Refuses every import from outside the folder, through a path, a package or a link. */
export function keepInside(folder: string, isExternal: (path: string) => boolean): Plugin {
  // The path is left out, since a link's target is not the golfer's to know. The error has the import's line.
  const text = "this import is outside this file's folder. Import only files inside it, by relative path";
  const refuse = () => ({ errors: [{ text }] });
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
