// The buttons and keys around the editor, on the live site and in a playable export.
import type { PlaySettings } from "../parts/play.ts";
import { byId } from "./dom.ts";
import type { DraftForm } from "./draft-form.ts";
import { shownStarter } from "./how-to.ts";
import { problemText } from "./page-words.ts";
import type { PostTaker } from "./posts.ts";

interface Player {
  form: DraftForm;
  posts: PostTaker;
  run(): void;
  /** For the control whose id is `submit`, where the page has one. */
  submit?(): void;
}

export function showProblem(text: string): void {
  byId("play-problem").textContent = text;
}

export function showOwnInput({ params, exampleInput = "" }: PlaySettings): void {
  byId("own-input").hidden = params?.length === 0;
  byId("try-label").textContent = params ? "The arguments, as a JSON list" : "One nested call";
  byId<HTMLInputElement>("try-input").placeholder = exampleInput;
}

export function ownInput(): string | undefined {
  const { open, hidden } = byId<HTMLDetailsElement>("own-input");
  return (open && !hidden && byId<HTMLInputElement>("try-input").value.trim()) || undefined;
}

async function upload({ form, posts }: Player, file: File): Promise<void> {
  showProblem("");
  try {
    if (!(await posts.upload(file))) await form.upload(file);
  } catch (error) {
    showProblem(problemText(error));
  }
}

export function followControls(playing: Player): void {
  const { form } = playing;
  const [language, picker] = [byId<HTMLSelectElement>("language"), byId<HTMLInputElement>("file")];
  language.addEventListener("change", () => form.pickLanguage(language.value));
  byId("starter").addEventListener("click", () => {
    const starter = shownStarter();
    if (starter) form.loadStarter(starter);
    form.fields.focus();
  });
  byId("upload").addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) await upload(playing, file);
    // So that the same file can be chosen again.
    picker.value = "";
  });
  byId("run").addEventListener("click", () => playing.run());
  document.getElementById("submit")?.addEventListener("click", () => playing.submit?.());
  // In the capturing phase, since Vim's keys have their own use for Enter.
  document.addEventListener(
    "keydown",
    (event) => {
      const [isShortcut, target] = [event.ctrlKey || event.metaKey, event.target as Element];
      if (event.key !== "Enter" || event.repeat || event.isComposing || target.closest("dialog")) return;
      if (!isShortcut && target.id !== "try-input") return;
      event.preventDefault();
      event.stopPropagation();
      if (isShortcut && event.shiftKey) playing.submit?.();
      else playing.run();
    },
    true,
  );
}
