import { realpathSync } from "node:fs";
import { isBuiltin } from "node:module";
import { basename, dirname, extname, join, relative } from "node:path";
import type { BuildFailure, OnLoadResult, Plugin } from "esbuild";
import { HarnessError, InputError, SolutionError, SourceSyntaxError } from "../../../errors.ts";
import { isInside } from "../../../files/inside.ts";
import { readBounded } from "../../../files/read.ts";
import { MAX_SOURCE_BYTES } from "../../../model/limits.ts";
import type { Bundle } from "../../language.ts";
import { explainBuildFailure, keepInside, loadEsbuild, refusal } from "./esbuild.ts";
import { hasComputedImport } from "./imports.ts";
import { hasModuleSyntax, isFunctionNode, parseAs, parseLeniently } from "./parse.ts";
import { TransformError, transform } from "./transform.ts";
import { unwrap } from "./unwrap.ts";

const KEEP = "golf__value=";
/** esbuild is quick on any JavaScript up to this length. */
const SMALL_SOURCE = 4096;
/** The build copies the whole line into each of its warnings, so longer lines are broken first. */
const LONG_LINE = 500;

/** Puts `prefix` before the last statement that is only a value, which esbuild would otherwise drop. */
function keepValue(text: string, program: ReturnType<typeof parseAs>, prefix: string): string | undefined {
  const last = program.body.findLast(({ type }) => type === "ExpressionStatement");
  if (last?.type !== "ExpressionStatement") return undefined;
  const { expression } = last;
  const value = expression.type === "SequenceExpression" ? expression.expressions.at(-1) : expression;
  if (!value || !(isFunctionNode(value) || /^(Identifier|MemberExpression)$/.test(value.type)))
    return undefined;
  const earlier = expression.type === "SequenceExpression" ? expression.expressions.slice(0, -1) : [];
  const effects = earlier.map(({ start, end }) => `(${text.slice(start, end)});`).join("");
  const rest = `${text.slice(0, last.start)};${effects}${text.slice(last.end)}`;
  return `${rest}\n;${prefix}${text.slice(value.start, value.end)};`;
}

async function minifyScript(name: string, text: string): Promise<string> {
  const parsed = parseLeniently(text);
  const kept = parsed && keepValue(parsed.script, parsed.program, KEEP);
  const code = await transform(kept ?? text, { name, loader: "js", minify: true });
  return code.replace(KEEP, "").replace(/;?\n$/, "");
}

/** A module that exports nothing still has an answer: its last value, or else its functions. */
function withExports(text: string): string {
  const program = parseAs(text, "module");
  if (program.body.some(({ type }) => type.startsWith("Export"))) return text;
  const valued = keepValue(text, program, "export default ");
  if (valued || program.body.at(-1)?.type === "ExpressionStatement") return valued ?? text;
  const names = program.body.flatMap((node) => {
    if (node.type === "FunctionDeclaration") return [node.id.name];
    if (node.type !== "VariableDeclaration") return [];
    return node.declarations.flatMap(({ id, init }) =>
      id.type === "Identifier" && init && isFunctionNode(init) ? [id.name] : [],
    );
  });
  return `${text}\nexport{${names.join()}}`;
}

function exportsDefault(text: string): boolean {
  return parseAs(text, "module").body.some(
    (node) =>
      node.type === "ExportDefaultDeclaration" ||
      (node.type === "ExportNamedDeclaration" &&
        node.specifiers.some(
          ({ exported }) => exported.type === "Identifier" && exported.name === "default",
        )),
  );
}

/** Gives a file to the build, which has no limits of its own, once it has been minified alone within limits. */
async function checked(name: string, text: string): Promise<OnLoadResult> {
  let contents = text;
  if (text.length > SMALL_SOURCE) {
    const wrapped = await transform(text, { name, loader: "js", minify: true, lineLimit: LONG_LINE });
    if (text.split("\n").some((line) => line.length > LONG_LINE)) contents = wrapped;
  }
  if (!hasComputedImport(contents)) return { contents, loader: "js" };
  const why = `a computed import, or another use of "require" or "module", could reach outside this file's folder. Import by a plain path`;
  return { errors: [refusal(why)] };
}

/** esbuild's own error for a missing file could only be told from a syntax error by its text. */
const refuseMissing: Plugin = {
  name: "refuse-missing",
  setup(plugin) {
    plugin.onResolve({ filter: /./ }, async ({ path, resolveDir, kind, pluginData }) => {
      if (pluginData === refuseMissing) return undefined;
      const { errors } = await plugin.resolve(path, { resolveDir, kind, pluginData: refuseMissing });
      return errors.length ? { errors: [refusal(`Could not resolve "${path}". Check the path`)] } : undefined;
    });
  },
};

async function bundleModule(file: string, text: string, sources: Bundle["sources"]): Promise<string> {
  const { build } = await loadEsbuild();
  const folder = realpathSync(dirname(file));
  const entry = join(folder, basename(file));
  const contents = withExports(text);
  const load = async (path: string) => {
    if (path === entry) return checked(basename(file), contents);
    // keepInside refuses the others.
    if (!isInside(realpathSync(path), folder)) return undefined;
    const name = relative(folder, path);
    const source = readBounded(path, MAX_SOURCE_BYTES, name);
    sources[name] = source;
    if (!/\.[cm]?[jt]sx?$/.test(path)) return undefined;
    const loader = /tsx?$/.test(path) ? "ts" : "js";
    return checked(name, await transform(source.toString(), { name, loader, minify: false }));
  };
  const collect: Plugin = {
    name: "collect",
    setup(plugin) {
      plugin.onResolve({ filter: /^golf:entry$/ }, () => ({ path: entry }));
      plugin.onLoad({ filter: /./ }, ({ path }) =>
        load(path).catch((error) => {
          if (error instanceof TransformError) return { errors: error.errors };
          if (error instanceof InputError) return { errors: [refusal(error.message.replace(/\.$/, ""))] };
          throw error;
        }),
      );
    },
  };
  const { outputFiles } = await build({
    minify: true,
    charset: "utf8",
    legalComments: "none",
    logLevel: "silent",
    tsconfigRaw: {},
    stdin: {
      contents: `export ${exportsDefault(contents) ? "{default}" : "*"} from "golf:entry"`,
      resolveDir: folder,
    },
    absWorkingDir: folder,
    bundle: true,
    format: "esm",
    write: false,
    plugins: [collect, keepInside(folder, isBuiltin), refuseMissing],
  });
  return unwrap(outputFiles[0]?.text ?? "");
}

/** One minified script, with no wrapper to pay for. */
export async function bundle(file: string, source: Buffer): Promise<Bundle> {
  const name = basename(file);
  const sources = { [name]: source };
  try {
    let text = source.toString();
    const isTypeScript =
      !/^\.[cm]?js$/i.test(extname(file)) && (extname(file) !== "" || !parseLeniently(text));
    if (isTypeScript) text = await transform(text, { name, loader: "ts", minify: false });
    const isModule = hasModuleSyntax(text);
    // esbuild reports a syntax error with its place, before anything else parses the text.
    if (isModule && !isTypeScript) await transform(text, { name, loader: "js", minify: false });
    const script = isModule ? await bundleModule(file, text, sources) : await minifyScript(name, text);
    return { script: Buffer.from(script), sources };
  } catch (error) {
    const cause: unknown = (error as Partial<BuildFailure>).errors?.[0]?.detail ?? error;
    if (cause instanceof HarnessError) throw cause;
    const message = explainBuildFailure(error, file);
    throw cause instanceof SolutionError
      ? new SolutionError(message)
      : new SourceSyntaxError(message, sources);
  }
}
