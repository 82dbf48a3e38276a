import { KNOWN_FACTS } from "../files/machine-facts.ts";
import { BUILT_IN, languageNamed } from "../languages/index.ts";
import { viewFor } from "../languages/toolchains/view.ts";
import { boxWith } from "../runner/build.ts";
import { Runner } from "../runner/runner.ts";
import { runOnce } from "../sandbox/run-once.ts";
import { shellWord } from "../text/shell.ts";

/** The baseline runs this many of 1,000 cases, and its time is scaled up. */
export const SAMPLE = 50;

/** What a simple judge does: a new sandbox and a bare interpreter for every case, one after another. */
export async function sandboxPerCase(
  name: string,
  files: Record<string, string | Buffer>,
  script: (tool: string) => string,
) {
  const runner = await Runner.open(undefined, "required");
  const language = languageNamed(name, BUILT_IN);
  const toolchain = await runner.toolchain(language);
  const { sandbox } = runner;
  const box = boxWith(files);
  const view = viewFor(language, toolchain, "run", KNOWN_FACTS);
  const confinement = { ...view, path: toolchain.path, sandbox, box, memoryMiB: 512, cpuSeconds: 5 };
  try {
    for (let index = 0; index < SAMPLE; index++) {
      const { stdout, stderr } = await runOnce(
        { ...confinement, script: script(shellWord(toolchain.executable)) },
        1024,
      );
      if (stdout.length === 0) throw new Error(`The baseline printed nothing: ${stderr}`);
    }
  } finally {
    box.remove();
  }
}
