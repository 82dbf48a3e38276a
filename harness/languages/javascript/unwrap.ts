import type { ImportDeclaration, Literal, Identifier as Name, Statement } from "acorn";
import { parseAs } from "./outline.ts";

const nameOf = (node: Name | Literal) => (node.type === "Identifier" ? node.name : String(node.value));

function asRequire({ source, specifiers }: ImportDeclaration): string {
  const module = `require(${source.raw})`;
  const bindings = specifiers.map((specifier) => {
    const member = specifier.type === "ImportSpecifier" ? `.${nameOf(specifier.imported)}` : "";
    return `${specifier.local.name}=${module}${member}`;
  });
  return bindings.length ? `var ${bindings.join()};` : "";
}

/** Whether the bundle's last statement is the only place that needs the name, and so can stand as a bare value. */
function withoutName(body: string, name: string): string | undefined {
  const last = parseAs(body, "script").body.at(-1) as Statement | undefined;
  const declarator = last?.type === "VariableDeclaration" ? last.declarations.at(-1) : undefined;
  if (last?.type !== "VariableDeclaration" || !declarator?.init) return undefined;
  if (declarator.id.type !== "Identifier" || declarator.id.name !== name) return undefined;
  const earlier = last.declarations.at(-2);
  const before = earlier ? `${body.slice(0, earlier.end)};` : body.slice(0, last.start);
  // `export default f` leaves a second name for the function, which nothing needs.
  if (declarator.init.type === "Identifier") return withoutName(before, declarator.init.name) ?? before;
  const candidate = before + body.slice(declarator.init.start, declarator.init.end);
  return candidate.split(/[^\w$]+/).includes(name) ? undefined : candidate;
}

/** Turns esbuild's minified module into a script that defines the same things. */
export function unwrap(module: string): string {
  const exported = new Map<string, string>();
  const pieces = parseAs(module, "module").body.map((node) => {
    if (node.type === "ImportDeclaration") return asRequire(node);
    if (node.type !== "ExportNamedDeclaration") return module.slice(node.start, node.end);
    for (const { exported: outer, local } of node.specifiers) exported.set(nameOf(outer), nameOf(local));
    return "";
  });
  const body = pieces.join("");
  const [only] = exported.size === 1 ? exported.values() : [];
  // A lone function is found whatever its name; several are known by theirs.
  const aliases = [...exported].filter(([outer, local]) => outer !== local).map((pair) => pair.join("="));
  return (only ? (withoutName(body, only) ?? body) : body + aliases.join()).replace(/;$/, "");
}
