// Fetches the files of the export that judging needs.
import { HarnessError } from "../../../errors.ts";
import { joinBytes } from "../../../text/utf8.ts";
import { siteUrl } from "../../client/dom.ts";

function cannotFetch(path: string): HarnessError {
  return new HarnessError(
    location.protocol === "file:"
      ? "A page that is opened as a file cannot load its judge. Put the folder on a web server, such as python3 -m http.server."
      : `${path} cannot be fetched just now. Check the connection, and press Run again.`,
  );
}

/** `onBytes` is told of each piece as it arrives. */
export async function download(path: string, onBytes = (_count: number) => {}): Promise<Uint8Array> {
  const pieces: Uint8Array[] = [];
  try {
    // A browser's cached copy may be from an earlier export.
    const { ok, body } = await fetch(siteUrl(path), { cache: "no-cache" });
    if (!ok || !body) throw cannotFetch(path);
    const reader = body.getReader();
    for (let piece = await reader.read(); !piece.done; piece = await reader.read()) {
      pieces.push(piece.value);
      onBytes(piece.value.length);
    }
  } catch {
    throw cannotFetch(path);
  }
  return joinBytes(pieces);
}
