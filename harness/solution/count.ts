// The web editor counts with this file too, so it uses nothing of Node's.

export interface Size {
  bytes: number;
  /** Code points; null when the source is not UTF-8. */
  chars: number | null;
}

export function textOf(source: Uint8Array): string | undefined {
  try {
    return new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(source);
  } catch {
    return undefined;
  }
}

function isAscii(source: Uint8Array): boolean {
  for (let index = 0; index < source.length; index++) if ((source[index] as number) > 0x7f) return false;
  return true;
}

export function sizeOf(source: Uint8Array): Size {
  if (isAscii(source)) return { bytes: source.length, chars: source.length };
  const starts = source.reduce((count, byte) => count + Number((byte & 0xc0) !== 0x80), 0);
  return { bytes: source.length, chars: textOf(source) === undefined ? null : starts };
}
