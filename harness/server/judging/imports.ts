import { isBuiltin } from "node:module";
import type { AnyNode } from "acorn";
import { InputError } from "../../errors.ts";
import { explainBuildFailure, loadEsbuild } from "../../languages/javascript/esbuild.ts";
import { hasModuleSyntax, parseAs } from "../../languages/javascript/outline.ts";

const namesBuiltin = (node: AnyNode | undefined) => node?.type === "Literal" && isBuiltin(String(node.value));
const isNamed = (node: AnyNode, name: string) => node.type === "Identifier" && node.name === name;

function reachesForFiles(program: AnyNode): boolean {
  const pending: unknown[] = [program];
  while (pending.length > 0) {
    const node = pending.pop() as AnyNode | null;
    if (typeof node !== "object" || node === null) continue;
    if ("source" in node && typeof node.source === "object" && node.source && !namesBuiltin(node.source))
      return true;
    // esbuild also follows module.require, and whatever folds to either.
    if (isNamed(node, "require") || isNamed(node, "module")) return true;
    const isHarmless =
      node.type === "CallExpression" && isNamed(node.callee, "require") && namesBuiltin(node.arguments[0]);
    for (const part of isHarmless ? node.arguments : Object.values(node)) pending.push(part);
  }
  return false;
}

/**
 * esbuild expands a computed path such as import(`../${name}`) by listing folders before any plugin is asked,
 * so even its refusal would tell which files exist. Such a module never reaches it.
 */
export async function refuseImports(name: string, text: string): Promise<void> {
  const { transform } = await loadEsbuild();
  const options = { sourcefile: name, tsconfigRaw: {}, logLevel: "silent" } as const;
  try {
    const code = /ts$/.test(name) ? (await transform(text, { ...options, loader: "ts" })).code : text;
    // A script is only minified, which opens no file.
    if (!hasModuleSyntax(code)) return;
    // Its syntax errors are better put than acorn's.
    await transform(code, options);
    if (!reachesForFiles(parseAs(code, "module"))) return;
  } catch (error) {
    throw new InputError(explainBuildFailure(error, name));
  }
  throw new InputError(
    `${name}: a module sent alone can only import Node's own modules, by name, and cannot use the names "module" and "require" otherwise. Send it with golf submit --server, which bundles it first.`,
  );
}
