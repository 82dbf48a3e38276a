// What the organiser has typed and not yet saved. It outlasts a change of tab, a refused save and any update from the server.
import type { LoadedFile } from "../../../operations/organiser/authoring/load.ts";
import type { FileChange } from "../../../operations/organiser/authoring/save.ts";

interface Edit {
  text: string;
  /** Of the file when the edit began. Null if there was none. */
  version: string | null;
  isRemoved?: boolean;
  /** The text that was last sent to be saved. */
  sent?: string;
}

/** One challenge's files as they are on disk, and the edits on top. */
export class Edits {
  private files: readonly LoadedFile[] = [];
  private readonly edits = new Map<string, Edit>();

  constructor(readonly challenge: string) {}

  /** An edit ends only when the disk has it. */
  load(files: readonly LoadedFile[]): void {
    this.files = files;
    for (const [name, edit] of this.edits) {
      const file = this.onDisk(name);
      if (edit.isRemoved ? !file : file?.text === edit.text) this.edits.delete(name);
      else if (file && file.text === edit.sent) edit.version = file.version;
    }
  }

  onDisk(name: string): LoadedFile | undefined {
    return this.files.find((file) => file.name === name);
  }

  /** Of the files on disk, and of the new ones. */
  names(): string[] {
    return [...new Set([...this.files.map(({ name }) => name), ...this.edits.keys()])];
  }

  textOf(name: string): string {
    return (this.edits.get(name) ?? this.onDisk(name))?.text ?? "";
  }

  write(name: string, text: string): void {
    this.editOf(name).text = text;
    this.load(this.files);
  }

  isRemoved(name: string): boolean {
    return this.edits.get(name)?.isRemoved ?? false;
  }

  setRemoved(name: string, isRemoved: boolean): void {
    this.editOf(name).isRemoved = isRemoved;
    this.load(this.files);
  }

  unsaved(): string[] {
    return [...this.edits.keys()];
  }

  /** The edited files that have changed on disk too. The server refuses to save them. */
  conflicts(): string[] {
    return this.unsaved().filter(
      (name) => this.edits.get(name)?.version !== (this.onDisk(name)?.version ?? null),
    );
  }

  /** The organiser has seen this version of the file, and means to replace it. */
  overrule(name: string, version: string | null): void {
    this.editOf(name).version = version;
  }

  discard(name: string): void {
    this.edits.delete(name);
  }

  changesToSend(): FileChange[] {
    return [...this.edits].map(([name, edit]) => {
      edit.sent = edit.text;
      return { name, text: edit.isRemoved ? null : edit.text, version: edit.version };
    });
  }

  private editOf(name: string): Edit {
    const edit = this.edits.get(name) ?? {
      text: this.textOf(name),
      version: this.onDisk(name)?.version ?? null,
    };
    this.edits.set(name, edit);
    return edit;
  }
}

const byChallenge = new Map<string, Edits>();

export function editsOf(challenge: string): Edits {
  const edits = byChallenge.get(challenge) ?? new Edits(challenge);
  byChallenge.set(challenge, edits);
  return edits;
}

/** The ids of the challenges with text that is not saved. */
export const unsavedChallenges = () =>
  [...byChallenge.values()].flatMap((edits) => (edits.unsaved().length > 0 ? edits.challenge : []));
