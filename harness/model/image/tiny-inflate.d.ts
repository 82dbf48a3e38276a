declare module "tiny-inflate" {
  /** Inflates a raw deflate stream into `target`, which must be large enough. */
  export default function inflate(source: Uint8Array, target: Uint8Array): Uint8Array;
}
