import { linesFrom, write } from "../../../../files/blocking-io.ts";

const REQUESTS = 3;
let marker = "";

export function reply(line: string): void {
  write(1, `${marker}${line}\n`);
}

/** Answers the greeting, then yields the requests of each read. */
export function* requests(whenReady: () => void): Generator<string[]> {
  for (const lines of linesFrom(REQUESTS)) {
    if (!marker && lines.length > 0) {
      marker = lines.shift() as string;
      reply("ready");
      whenReady();
    }
    yield lines;
  }
}
