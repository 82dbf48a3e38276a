export default function echo(shout: string): string {
  const sounds = [shout];
  for (let length = Math.floor(shout.length / 2); length > 0; length = Math.floor(length / 2)) {
    sounds.push(shout.slice(-length).toLowerCase());
  }
  return sounds.map((sound) => `${sound}...`).join(" ");
}
