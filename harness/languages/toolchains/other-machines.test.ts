// Each test lays out a tool as some other kind of machine has it.
import { execFileSync } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { doctor } from "../../index.ts";
import { which } from "../../sandbox/which.ts";
import { judge, makeContest, tempFolder, writeFiles } from "../../testing/contest.ts";
import { realTool, writeScripts } from "../../testing/toolchains.ts";
import { lacksCommand, lacksLanguage } from "../../testing/tools.ts";
import { BUILT_IN, languageNamed } from "../index.ts";
import { findToolchain } from "./toolchain.ts";

afterEach(() => void vi.unstubAllEnvs());

function putFirst(folder, rest = process.env.PATH) {
  vi.stubEnv("PATH", `${folder}:${rest}`);
  vi.stubEnv("GOLF_TOOLCHAINS", tempFolder());
}

function link(target, path) {
  mkdirSync(dirname(path), { recursive: true });
  symlinkSync(target, path);
}

const toolchainOf = (id) => findToolchain(languageNamed(id, BUILT_IN));
const verdictOf = async (...answer) => (await judge(makeContest(), "add", ...answer)).verdict;
const ADD_IN_BASH = ["sh", "echo $[$1+$2]"];

test.for(["asdf", "mise", "rustup"])("%s's shim gives way to the tool behind it", async (manager) => {
  const root = tempFolder();
  writeScripts(root, {
    "installs/9/bin/bash": `[ "$1" = --version ] && echo 9.9 || exec ${realTool("bash")} "$@"`,
    [`own/${manager}`]: `[ "$*" = "which bash" ] && echo ${root}/installs/9/bin/bash`,
  });
  if (manager === "asdf") writeScripts(root, { "shims/bash": `exec ${root}/own/asdf exec "bash" "$@"` });
  else link(join(root, "own", manager), join(root, "shims/bash"));
  putFirst(join(root, "shims"));
  expect((await toolchainOf("bash")).version).toBe("9.9");
  expect(await verdictOf(...ADD_IN_BASH)).toBe("pass");
});

test("a shim with nothing behind it is passed over, whatever versions it names", async () => {
  const root = writeScripts(tempFolder(), { "shims/bash": "echo 'bash exists in: 2.7.18' >&2; exit 1" });
  const own = await toolchainOf("bash");
  putFirst(join(root, "shims"));
  expect(await toolchainOf("bash")).toEqual(own);
  putFirst(join(root, "shims"), "");
  await expect(toolchainOf("bash")).rejects.toThrow("shims/bash does not run");
});

test.skipIf(await lacksLanguage("c"))("gcc may be a link to ccache", async () => {
  const root = writeScripts(tempFolder(), { "bin/ccache": "echo ccache: no cache folder >&2; exit 1" });
  link(join(root, "bin/ccache"), join(root, "lib/gcc"));
  putFirst(join(root, "lib"));
  expect(await verdictOf("c", "f(a,b){return a+b;}")).toBe("pass");
});

test.skipIf(await lacksLanguage("c")).for([
  ["Nix", "nix/store/a1-bash", "nix/store/b2-readline", "nix/store/b2-readline"],
  ["Spack", "spack/bash", "spack/readline", "spack/readline"],
  ["Homebrew", "brew/Cellar/bash/5", "brew/Cellar/readline/8", "brew/opt/readline"],
])("%s keeps a tool's libraries outside its prefix", async ([, tool, library, libraryAsNamed]) => {
  const root = writeFiles(tempFolder(), {
    "library.c": `char *real = "${realTool("bash")}";`,
    "tool.c": "#include <unistd.h>\nextern char *real; int main(int n, char **a) { execv(real, a); }",
    "brew/var/private": "",
  });
  chmodSync(root, 0o755);
  for (const folder of [`${tool}/bin`, `${library}/lib`]) mkdirSync(join(root, folder), { recursive: true });
  if (library !== libraryAsNamed) link(join(root, library), join(root, libraryAsNamed));
  const lib = join(root, libraryAsNamed, "lib");
  const gcc = (...args) => execFileSync("gcc", args, { cwd: root });
  gcc("-shared", "-fPIC", "library.c", "-o", `${lib}/libown.so`);
  gcc("tool.c", `-L${lib}`, "-lown", `-Wl,-rpath,${lib}`, "-o", `${tool}/bin/bash`);
  link(join(root, tool, "bin/bash"), join(root, "profile/bash"));
  putFirst(join(root, "profile"));
  expect(await verdictOf(...ADD_IN_BASH)).toBe("pass");
  const { mounts } = await toolchainOf("bash");
  expect(mounts.filter((mount) => `${root}/brew/var`.startsWith(mount))).toEqual([]);
});

test("where Nix lists what a tool needs, the sandbox sees no more of its store", async () => {
  const root = tempFolder();
  const [wrapper, inner] = ["a1-bash", "b2-inner"].map((name) => join(root, "nix/store", name));
  writeScripts(root, {
    "nix/store/a1-bash/bin/bash": `exec ${inner}/bin/bash "$@"`,
    "nix/store/a1-bash/bin/nix-store": `echo ${inner}; echo ${wrapper}`,
    "nix/store/b2-inner/bin/bash": `exec ${realTool("bash")} "$@"`,
  });
  putFirst(join(wrapper, "bin"));
  expect((await toolchainOf("bash")).mounts).toEqual([inner, wrapper]);
  expect(await verdictOf(...ADD_IN_BASH)).toBe("pass");
});

test.skipIf(await lacksLanguage("haskell"))("GHC may have no static libraries", async () => {
  const refusal = `case " $* " in *" -dynamic "* | *version*) ;; *) echo "There are files missing in base" >&2; exit 1 ;; esac`;
  const root = writeScripts(tempFolder(), { "bin/ghc": `${refusal}\nexec ${which("ghc")} "$@"` });
  putFirst(join(root, "bin"));
  expect(await verdictOf("hs", "main=interact$show.sum.map read.words")).toBe("pass");
});

test.skipIf(await lacksLanguage("php"))("php.ini changes no verdict", async () => {
  // PHP reads a php.ini that lies beside it.
  const root = writeFiles(tempFolder(), { "bin/php.ini": "disable_functions=array_sum\nprecision=1" });
  chmodSync(root, 0o755);
  cpSync(realpathSync((await toolchainOf("php")).executable), join(root, "bin/php"));
  putFirst(join(root, "bin"));
  expect(await verdictOf("php", "fn($a,$b)=>array_sum([$a,$b])*ctype_alpha('a')")).toBe("pass");
  expect(await verdictOf("php", "<?=1.0*$argv[1]+$argv[2];")).toBe("pass");
});

test.skipIf(lacksCommand("clang"))("doctor names clang where it goes by gcc's name", async () => {
  const root = writeScripts(tempFolder(), { "bin/gcc": `exec ${which("clang")} "$@"` });
  putFirst(join(root, "bin"));
  expect(await doctor(undefined, "auto", { languages: ["c"] })).toMatchObject({
    ok: false,
    languages: [{ status: "broken", problem: expect.stringContaining("clang under gcc's name") }],
  });
});
