#!/usr/bin/env bash
# Builds a small image with podman, and runs compose.yaml on it as an organiser would. It needs root on Debian, and micromamba.
# An argument names other languages for the image, as in: scripts/check-container.sh core
set -euo pipefail
repository=$(cd "$(dirname "$0")/.." && pwd)
[ "$(id -u)" = 0 ] || exec sudo --preserve-env env "PATH=$PATH" "$0" "$@"
. "$repository/scripts/container/engine.sh"

scratch=$(mktemp -d)
trap 'rm -rf --one-file-system "$scratch"' EXIT
# Redis runs as another user, who must be able to reach its container's files.
chmod 755 "$scratch"
step() { echo "  [$SECONDS s] $*"; }

step "Installing podman and docker-compose"
apt-get update -qq
DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends -o Dpkg::Options::=--force-unsafe-io \
  podman runc netavark aardvark-dns iptables iproute2 mmdebstrap curl jq >/dev/null
micromamba create -y -q -p "$scratch/compose" -c conda-forge docker-compose
PATH=$scratch/compose/bin:$PATH
configure_engine

step "Making a stand-in for the base image"
make_stand_in

step "Building from a copy with Windows' line ends, no executable bits, and a secret"
mkdir "$scratch/clone"
git -C "$repository" ls-files -z --cached --others --exclude-standard |
  tar -C "$repository" --null -T - --ignore-failed-read --mode a-x,a+X -c | tar -C "$scratch/clone" -x
grep -rlIZ '' "$scratch/clone" | xargs -0 sed -i 's/\r\?$/\r/'
echo '[]' >"$scratch/clone/challenges/fizz-buzz/hidden.json"
build_image "$scratch/clone" "${1:-python}" >"$scratch/build.log" 2>&1 || { tail -n 40 "$scratch/build.log" >&2; exit 1; }
step "The image takes $(($(podman image inspect --format '{{.Size}}' localhost/golf) / 1000000)) MB"

# With a network and mounts of their own, the containers reach nothing else, and change no firewall rule of this machine.
export scratch
unshare --net --mount bash "$repository/scripts/container/run.sh"
