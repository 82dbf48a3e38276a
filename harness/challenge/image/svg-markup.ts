// Golfed SVG is written for a browser's HTML parser: no namespace, no quotes and no closing tags. This reads it so,
// and writes it again as XML that refers to nothing outside itself.
import { type DefaultTreeAdapterTypes, html, parse } from "parse5";
import type { Size } from "../../model/image/pixels.ts";
import { BadImage } from "./bad-image.ts";

type Node = DefaultTreeAdapterTypes.Node;
type Element = DefaultTreeAdapterTypes.Element;
type Attributes = Map<string, string>;

/** These load or run something. Even an image in a data URL could be a decompression bomb. */
const LEFT_OUT = new Set(["image", "feImage", "script", "foreignObject"]);
const NAME = /^[a-z][\w-]*$/i;
const LENGTH = /^\s*(\d+(?:\.\d+)?(?:e\d+)?|\.\d+)(px|pt|pc|mm|cm|in|em|ex|)\s*$/;
const BACKGROUND = /(?:^|;)\s*background(?:-color)?\s*:\s*(#?\w+|(?:rgb|hsl)a?\([^)]*\))\s*(?:;|$)/;
const BROWSER_DEFAULT: Size = { width: 300, height: 150 };

const isSvgElement = (node: Node): node is Element => "tagName" in node && node.namespaceURI === html.NS.SVG;

function firstSvgIn(node: Node): Element | undefined {
  if (isSvgElement(node)) return node;
  for (const child of "childNodes" in node ? node.childNodes : []) {
    const found = firstSvgIn(child);
    if (found) return found;
  }
  return undefined;
}

/** XML forbids most control characters, even as references. */
const escaped = (text: string) =>
  text.replace(/[\p{Cc}\ufffe\uffff]/gu, " ").replace(/[<>&"]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function attributesOf({ attrs }: Element): Attributes {
  const kept = attrs.filter(
    ({ name, prefix, value }) =>
      NAME.test(name) && name !== "xmlns" && prefix !== "xmlns" && (name !== "href" || value.startsWith("#")),
  );
  return new Map(kept.map(({ name, value }) => [name, value]));
}

function xmlOf(node: Node, own?: Attributes): string {
  if ("value" in node) return escaped(node.value);
  if (!isSvgElement(node) || !NAME.test(node.tagName) || LEFT_OUT.has(node.tagName)) return "";
  const attributes = [...(own ?? attributesOf(node))].map(([name, value]) => ` ${name}="${escaped(value)}"`);
  const content = node.childNodes.map((child) => xmlOf(child)).join("");
  return `<${node.tagName}${attributes.join("")}>${content}</${node.tagName}>`;
}

function viewBoxOf(attributes: Attributes): Size | undefined {
  const [, , width = 0, height = 0] = (attributes.get("viewBox") ?? "")
    .trim()
    .split(/[\s,]+/)
    .map(Number);
  return width > 0 && height > 0 ? { width, height } : undefined;
}

/** A side that is not stated follows from the other and the viewBox. Failing that, it fills the canvas. */
function sidesOf(attributes: Attributes, canvas: Size | undefined): [string, string][] {
  const box = viewBoxOf(attributes);
  const side = (name: keyof Size, other: keyof Size): [string, string] => {
    const [stated] = LENGTH.exec(attributes.get(name) ?? "") ?? [];
    const [, length, unit] = LENGTH.exec(attributes.get(other) ?? "") ?? [];
    const inRatio = box && length && `${(Number(length) * box[name]) / box[other]}${unit}`;
    return [name, stated?.trim() ?? (inRatio || String((canvas ?? box ?? BROWSER_DEFAULT)[name]))];
  };
  return [side("width", "height"), side("height", "width")];
}

/** `background` is the colour that the root's `style` sets, which resvg does not read by itself. */
export function tidySvg(text: string, canvas: Size | undefined): { xml: string; background?: string } {
  const root = firstSvgIn(parse(text));
  if (!root) throw new BadImage("has no svg element");
  const written = attributesOf(root);
  const attributes = new Map([...written, ...sidesOf(written, canvas), ["xmlns", html.NS.SVG]]);
  const colour = BACKGROUND.exec(written.get("style") ?? "")?.[1];
  return { xml: xmlOf(root, attributes), background: colour === "none" ? undefined : colour };
}
