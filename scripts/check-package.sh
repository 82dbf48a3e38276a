#!/usr/bin/env bash
# Installs the package as users do, from a tarball and from a git URL, and uses it in an empty folder.
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

use() {
  mkdir "$scratch/$1" && cd "$scratch/$1"
  echo '{ "private": true, "type": "module" }' >package.json
  npm install --silent --no-audit --no-fund "$2"
  local golf=$PWD/node_modules/.bin/golf
  "$golf" init >/dev/null
  local id && id=$(ls challenges | head -n 1)
  "$golf" submit "$id" "challenges/$id/reference.ts" --golfer tester 2>/dev/null | grep 'tester has rank 1'
  "$golf" board | grep tester >/dev/null
  "$golf" site --out site >/dev/null && grep -q tester site/index.html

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

cd "$repository"
npm pack --silent --pack-destination "$scratch" >/dev/null
(use tarball "$scratch"/golf-*.tgz)
(use git "git+file://$repository")
