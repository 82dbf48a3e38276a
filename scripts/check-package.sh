#!/usr/bin/env bash
# Installs the package as users do, from a tarball, from a git URL and globally, and uses it in an empty folder.
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The copy that golf init puts in a contest: no cache of this machine's Node, and no link to a file that it lacks.
check_vendored() {
  local place=$scratch/vendored-$RANDOM page link
  mkdir "$place" && tar -xzf .github/golf.tar.gz -C "$place"
  if find "$place" -name '*.v8' | grep .; then return 1; fi
  for page in "$place"/package/README.md "$place"/package/docs/*.md; do
    while read -r link; do
      [ -e "$(dirname "$page")/$link" ] || { echo "$page links to $link, which is not packed." >&2; return 1; }
    done < <(grep -oP '\]\(\K(\.\./|docs/)[^)#]+' "$page")
  done
}

# The C grammar and zopfli are WebAssembly, and are loaded from the package's own files.
check_shrink() {
  mkdir -p shrinking/challenges/echo
  echo '{ "title": "Echo", "params": [{ "name": "n", "type": "int" }], "returns": "int" }' >shrinking/challenges/echo/challenge.json
  echo '[{ "input": [7], "expected": 7 }]' >shrinking/challenges/echo/cases.json
  echo 'int echo(int number) { return number; }' >long.c
  echo "lambda n:n+0*len('$(seq -s ' bottles on the wall, ' 20)')" >long.py
  "$golf" shrink echo long.c --root shrinking --json 2>/dev/null | grep 'shorten names' >/dev/null
  "$golf" shrink echo long.py --root shrinking --json --seconds 1 2>/dev/null | grep 'pack with deflate' >/dev/null
}

# resvg is WebAssembly too, and is loaded from its own package.
check_svg() {
  mkdir -p drawing/challenges/dot
  echo '{ "title": "Dot", "returns": "image" }' >drawing/challenges/dot/challenge.json
  echo '[{ "expected": "P1 2 1 10" }]' >drawing/challenges/dot/cases.json
  echo 'print("<svg><rect width=1 height=1>")' >dot.js
  "$golf" check dot dot.js --root drawing >/dev/null
}

use() {
  mkdir "$scratch/$1" && cd "$scratch/$1"
  echo '{ "private": true, "type": "module" }' >package.json
  npm install --silent --no-audit --no-fund "$2"
  local golf=$PWD/node_modules/.bin/golf
  "$golf" init >/dev/null
  check_vendored
  local id && id=$(ls challenges | head -n 1)
  "$golf" submit "$id" "challenges/$id/reference.ts" --golfer tester 2>/dev/null | grep 'tester has rank 1'
  check_shrink
  check_svg
  "$golf" board | grep tester >/dev/null
  "$golf" site --out site >/dev/null && grep -q tester site/index.html
  "$golf" site --play --out playable >/dev/null && test -s playable/assets/pyodide/pyodide.asm.wasm

  cat >use.ts <<'END'
import { leaderboard, openContest, type Standing } from "golf";
const standings: Standing[] = (await leaderboard(openContest())).scoreboard.golfers;
// @ts-expect-error: the types are real, so points is a number.
const wrong: string | undefined = standings[0]?.points;
console.log(`The library sees ${standings[0]?.golfer} with ${wrong} points.`);
END
  "$repository/node_modules/.bin/tsc" --strict --module nodenext --target es2023 --types node use.ts
  node use.js | grep 'tester with 1000'
}

# As under nvm: the package lands in Node's own prefix, and brings its references with it.
use_globally() {
  local prefix=$scratch/node
  chmod 755 "$scratch"
  mkdir -p "$prefix/bin" "$scratch/global" && cd "$scratch/global"
  cp "$(node -p process.execPath)" "$prefix/bin/node"
  npm install -g --prefix "$prefix" --silent --no-audit --no-fund "$1"
  PATH=$prefix/bin:$PATH
  local package=$prefix/lib/node_modules/golf
  mkdir challenges && cp -r "$package/challenges/slime-mold" challenges
  golf check slime-mold "$package/reference/slime-mold/par.js" --sandbox required >/dev/null
  echo "eval(''+require('fs').readFileSync('$package/reference/slime-mold/par.js'))" >copy.js
  golf check slime-mold copy.js --sandbox off >/dev/null
  { golf check slime-mold copy.js --sandbox required || true; } | grep ENOENT
}

cd "$repository"
npm pack --silent --pack-destination "$scratch" >/dev/null
(use tarball "$scratch"/golf-*.tgz)
(use_globally "$scratch"/golf-*.tgz)
(use git "git+file://$repository")
