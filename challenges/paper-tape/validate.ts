export default function validate(tape: Uint8Array): string | undefined {
  if (tape.length > 64) return "the tape may have at most 64 bytes";
  return tape.some((byte) => byte !== 0x00 && byte !== 0xff)
    ? undefined
    : "some byte must be neither 00 nor ff";
}
