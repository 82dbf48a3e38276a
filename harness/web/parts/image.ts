// The editor draws with this file too, so it uses nothing of Node's.
import type { ShownImage } from "../../model/image/decoder.ts";
import { sizeText } from "../../model/image/pixels.ts";
import { html } from "../html.ts";

const SIDE_PX = 168;

/** A small image is enlarged by a whole factor, so that each of its pixels is a square. */
export function imageFigure(caption: string, image: ShownImage) {
  const fit = SIDE_PX / Math.max(image.width, image.height);
  const scale = fit >= 1 ? Math.min(Math.floor(fit), 24) : fit;
  const [width, height] = [image.width, image.height].map((side) => Math.ceil(side * scale));
  return html`<figure><img class="pixels ${fit >= 1 && "enlarged"}" src="${image.png}" alt="${caption}" width="${width}" height="${height}"><figcaption>${caption}, ${sizeText(image)}</figcaption></figure>`;
}
