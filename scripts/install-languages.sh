#!/usr/bin/env bash
# Installs each language that comes from conda-forge alone, and skips those that are there. Run npm run setup first.
# With --conda it only prints their ids. With --apt it prints Debian's packages for all the other languages.
# A second argument chooses the languages: ids, core or all (the default), with spaces or commas between them.
set -euo pipefail
cd "$(dirname "$0")/.."

list() {
  node --input-type=module - "$1" "${2:-all}" <<'SCRIPT'
import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";

const folder = "harness/languages/catalogue";
const all = readdirSync(folder).map((file) => file.replace(/\.yaml$/, ""));
const definitionOf = (id) => parse(readFileSync(`${folder}/${id}.yaml`, "utf8"));
// A dialect that has no "tool" of its own runs on that of the language that it is like.
const toolOf = (id) => definitionOf(id).tool ?? toolOf(definitionOf(id).like);
const isNode = (id) => toolOf(id).commands.includes("{node}");
const installable = all.filter((id) => toolOf(id).apt || toolOf(id).conda);

function idsOf(name) {
  if (name === "all") return installable;
  if (name === "core") return all.filter((id) => definitionOf(id).core);
  if (installable.includes(name)) return name;
  console.error(`Neither Debian nor conda-forge has "${name}". Name core, all or any of: ${installable.join(" ")}`);
  process.exit(2);
}

const [source, names] = process.argv.slice(2);
const words = (names.toLowerCase().match(/[^\s,]+/g) ?? []).flatMap(idsOf).flatMap((id) => {
  const { apt } = toolOf(id);
  if (source === "apt") return apt ?? [];
  return apt || isNode(id) ? [] : id;
});
for (const word of [...new Set(words)].sort()) console.log(word);
SCRIPT
}

case "${1-}" in
  --apt | --conda) list "${1#--}" "${2-}" ;;
  "")
    ids=$(list conda)
    [ -z "$ids" ] || xargs node dist/golf.cjs install <<<"$ids"
    ;;
  *) echo "Usage: $0 [--apt | --conda] [LANGUAGES]" >&2; exit 2 ;;
esac
