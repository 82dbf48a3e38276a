import { bytesOf } from "../../model/bytes.ts";

/**
 * Downloads the bytes that a link carries. A browser ignores the name that a link gives to a file on disk, and a link
 * to the server carries no token.
 */
export function downloadFromPage(): void {
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLAnchorElement) || target.dataset.base64 === undefined) return;
    const bytes = Uint8Array.from(bytesOf(target.dataset.base64));
    target.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    delete target.dataset.base64;
  });
}
