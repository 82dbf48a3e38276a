/** The readable solver. It gets a Buffer, and gives a Buffer, a Uint8Array or a list of ints. */
export default function solve(data: Uint8Array): Uint8Array {
  return data.map((byte) => 255 - byte);
}
