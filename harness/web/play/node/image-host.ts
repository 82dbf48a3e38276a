// challenge/image/host.ts in a page. Each decoder has a worker, whose script is fetched with the first image.
import type { CodeRequest } from "../../../challenge/typescript/messages.ts";
import { once } from "../../../once.ts";
import { lenientTextOf } from "../../../text/utf8.ts";
import { PATHS } from "../../paths.ts";
import { codeWorker } from "../page/code-worker.ts";
import { download } from "../page/downloads.ts";
import { pageWorkers } from "../page/settings.ts";
import { type Carried, RESVG } from "../runtimes.ts";

/** A page cannot limit a worker's memory, so no message of its own names this. */
export const DRAWING_MIB = 0;

const decoder = (name: "raster" | "svg", title: string, carries?: Carried) =>
  once(() =>
    codeWorker(pageWorkers(), async () => ({
      title,
      carries,
      script: lenientTextOf(await download(PATHS.decoder(name))),
    })),
  );

const DECODERS = {
  raster: decoder("raster", "the image decoder"),
  svg: decoder("svg", "the SVG renderer", RESVG),
};

export const askDecoder = (name: "raster" | "svg", request: Pick<CodeRequest, "limitMs" | "operation">) =>
  DECODERS[name]()({ label: name, script: "", ...request });
