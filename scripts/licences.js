// The bundles hold other packages' code, whose licences must travel with it.
import { readdirSync, readFileSync } from "node:fs";

const folders = new Set();

export function noteBundled({ inputs }) {
  for (const path of Object.keys(inputs)) {
    const folder = /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0];
    if (folder) folders.add(folder);
  }
}

export function licenceText() {
  const sections = [...folders].sort().map((folder) => {
    const { name, version, license } = JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    return `== ${name} ${version} ==\n\n${file ? readFileSync(`${folder}/${file}`, "utf8") : license}\n`;
  });
  return sections.join("\n");
}
