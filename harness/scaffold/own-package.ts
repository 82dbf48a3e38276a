import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { jsonText } from "../files/atomic.ts";
import { ownPackageFolder } from "../files/package-folder.ts";
import { entriesOf } from "../files/read.ts";
import { tarballOf } from "./tarball.ts";

// V8's cache only suits the Node that made it, and a challenge's tests need this repository.
const LEFT_OUT = /\.v8$|\.test\.ts$|\/__pycache__\//;

export function filesUnder(root: string, folder: string): string[] {
  return entriesOf(join(root, folder)).flatMap((entry) => {
    const path = `${folder}/${entry.name}`;
    return entry.isDirectory() ? filesUnder(root, path) : LEFT_OUT.test(path) ? [] : [path];
  });
}

/** The running package as a tarball that npm installs. `npm pack` would try to build it again. */
export function packOwnPackage(): Promise<Buffer> {
  const root = ownPackageFolder();
  const manifest = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));
  const listed = (manifest.files as string[])
    .filter((name) => !name.startsWith("!"))
    .flatMap((name) => (statSync(join(root, name)).isDirectory() ? filesUnder(root, name) : name));
  // npm packs these two whether or not they are listed.
  const paths = ["LICENSE", "README.md", ...listed];
  return tarballOf({
    "package/package.json": jsonText({ ...manifest, scripts: undefined, devDependencies: undefined }),
    ...Object.fromEntries(paths.map((path) => [`package/${path}`, readFileSync(join(root, path))])),
  });
}
