import { chmodSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { BUILT_IN, languageNamed } from "../languages/index.ts";
import { pinned } from "../languages/toolchains/pin.ts";
import { findToolchain } from "../languages/toolchains/toolchain.ts";
import { which } from "../sandbox/which.ts";
import { tempFolder, writeFiles } from "./contest.ts";

/** For a wrapper to run. The PATH may hold only a link to it, in a folder that the sandbox hides. */
export const realTool = (command) => which(command) && realpathSync(which(command));

/** Writes shell scripts under a folder that the sandbox's user can enter. */
export function writeScripts(root, scripts) {
  chmodSync(root, 0o755);
  for (const [path, script] of Object.entries(scripts)) {
    writeFiles(root, { [path]: `#!/bin/sh\n${script}\n` });
    chmodSync(join(root, path), 0o755);
  }
  return root;
}

/**
 * An installer that knows sed alone, at any version but 77. It logs its arguments in `calls`, and waits before its
 * last step for as long as there is a file `hold`.
 */
export function fakeConda(name = "micromamba") {
  const [folder, store] = [tempFolder(), tempFolder()];
  writeScripts(folder, {
    [name]: `echo "$*" >>${folder}/calls
prefix=$4 spec=$8
case $spec in sed) version=9.9 ;; sed=77) echo "error: nothing provides sed 77"; exit 1 ;; *) version=\${spec#*=}.1 ;; esac
mkdir -p "$prefix/bin" "$prefix/conda-meta"
printf '#!/bin/sh\\n[ "$1" = --version ] && echo sed %s || exec ${realTool("sed")} "$@"\\n' $version >"$prefix/bin/sed"
chmod +x "$prefix/bin/sed"
echo "Linking sed"
while [ -e ${folder}/hold ]; do sleep 0.05; done`,
  });
  const env = { GOLF_TOOLCHAINS: store, MAMBA_EXE: "", CONDA_EXE: "", CONDA: "" };
  return { folder, store, env: { ...env, PATH: `${folder}:${process.env.PATH}` } };
}

/** For a test that needs this version from conda-forge. Only CI downloads it; elsewhere `golf install` must have. */
export const lacksVersion = async (id, pin) =>
  !process.env.CI && !(await findToolchain(pinned(languageNamed(id, BUILT_IN), pin)).catch(() => false));
