// Only a live challenge page loads this. The editor's section may come later, as when a broken challenge is mended.
import { startPlaying } from "./playing.ts";

function startOnceHere(): void {
  if (document.getElementById("play")) startPlaying();
  else document.addEventListener("golf:updated", startOnceHere, { once: true });
}

startOnceHere();
