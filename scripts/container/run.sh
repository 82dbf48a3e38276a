# The second half of check-container.sh: an organiser's and a golfer's use of the image.
set -Eeuo pipefail
cd "$scratch/clone"
unset "${!GOLF_@}" "${!COMPOSE_@}"
ip link set lo up
# podman keeps its networks here, whatever it is told.
mount -t tmpfs tmpfs /run
# podman run needs the file that this variable leads to.
mkdir -p "$DOCKER_CONFIG" && echo "{}" >"$DOCKER_CONFIG/config.json"

step() { echo "  [$SECONDS s] $*"; }
# Runs a command until it succeeds.
eventually() {
  local deadline=$((SECONDS + 180))
  until "$@" >/dev/null 2>&1; do
    ((SECONDS < deadline)) || { echo "Never came true: $*" >&2; return 1; }
    sleep 0.3
  done
}
# Fails unless its input matches the pattern.
has() {
  local text && text=$(cat)
  grep -Eq -- "$1" <<<"$text" || { echo "Expected /$1/ in: $text" >&2; return 1; }
}
lacks() { ! grep -E -- "$1" >&2; }
quietly() { "$@" >"$scratch/said" 2>&1 || { cat "$scratch/said" >&2; return 1; }; }
compose() { timeout --foreground 600 docker-compose --ansi never "$@"; }
container() { podman ps --all --quiet --filter "label=com.docker.compose.service=$1" | head -n 1; }
inside() { podman exec "$(container golf)" "$@"; }
log() { podman logs "$(container golf)" 2>&1; }
# Takes a token, a route and perhaps a body.
api() { curl -sS --noproxy '*' -m 60 -H "Authorization: Bearer $1" -H 'Prefer: wait=30' "$site/api/$2" ${3:+-d "$3"}; }
# Takes a language and a source, and waits for the verdict, for up to ten minutes.
submit() {
  local reply
  reply=$(api "$ada" submissions "$(jq -n --arg language "$1" --arg source "$2" '{challenge: "digit-sum", $language, $source}')")
  for _ in {1..20}; do
    jq -e 'has("id") and (has("verdict") | not)' <<<"$reply" >/dev/null || break
    reply=$(api "$ada" "submissions/$(jq -r .id <<<"$reply")")
  done
  echo "$reply"
}
is() { api "$1" "$2" | jq -e "$3"; }
is_healthy() { podman healthcheck run "$(container golf)"; }
# Without systemd, podman runs no health check by itself, and the workers wait for one.
up() {
  quietly compose "$@" up --detach --no-build &
  local starting=$!
  while kill -0 "$starting" 2>/dev/null; do is_healthy >/dev/null 2>&1 || true; sleep 2; done
  wait "$starting"
  eventually is_healthy
}

podman system service --time 0 "$DOCKER_HOST" 2>"$scratch/engine.log" &
engine=$!
trap 'echo "Failed at line $LINENO of run.sh." >&2' ERR
finish() {
  [ $? = 0 ] || for id in $(podman ps --all --quiet); do podman logs --names --tail 15 "$id" >&2; done
  quietly podman rm --all --force --time 0
  kill "$engine"
}
trap finish EXIT
eventually test -S "${DOCKER_HOST#unix://}"

step "compose.yaml asks for no rights, and publishes one port, on loopback"
compose --profile workers config --format json | jq -e '
  [.services[].ports[]?.host_ip] == ["127.0.0.1"] and
  ([.services[] | .privileged, .cap_add, .security_opt, .devices, .pid, .network_mode | values] == [])' >/dev/null
compose config --services | xargs | has '^golf$'

step "An empty volume becomes a contest that is not open"
export GOLF_PORT=8123
site=http://127.0.0.1:$GOLF_PORT
up
organiser=$(log | grep -oP "$site/console.html#token=\K\S+")
ada=$(api "" join "{\"name\": \"ada\", \"code\": \"$(log | grep -oP 'Join code: \K\S+')\"}" | jq -er .token)
api "" status | has '"phase":"before"'
quietly compose exec --no-TTY golf golf init --with rover </dev/null
quietly compose cp challenges/fizz-buzz golf:/contest/challenges/
compose exec --no-TTY golf golf open </dev/null | has 'is open'
eventually is "" scoreboard '.challenges | keys == ["digit-sum", "fizz-buzz", "rover"]'

step "The sandbox is Landlock, since the container may make no namespace"
(inside unshare --user true 2>&1 || true) | has 'not permitted'
inside golf doctor --json javascript python 2>/dev/null | jq -e '.ok and .sandbox.kind == "landlock"' >/dev/null
inside find /opt/golf -name hidden.json -o -name solutions | lacks .

step "A right answer passes, and those that break the rules do not"
right='lambda n:sum(map(int,str(n)))'
submit python "$right" | has '"verdict":"pass"'
# Each of these would give the right answer if its first line were allowed.
while read -r forbidden; do
  submit python "$forbidden"$'\n'"f=$right" | has 'PermissionError|FileNotFoundError|another language'
done <<'END'
open('/contest/.golf/join-code').read()
open('/contest/planted','w')
open('/opt/golf/reference/fizz-buzz/par.js').read()
import socket;socket.create_connection(('127.0.0.1',8080))
import os;os.kill(1,0)
import subprocess;subprocess.run(['/usr/local/bin/node','-v'],check=True)
END
submit python $'x=b"x"*2**30\n'"f=$right" | has '"verdict":"memory-limit"'
submit python $'import os,time\nif os.fork()<1:os.setsid();os.fork()or time.sleep(99);os._exit(0)\nf=lambda n:-1' | has '"verdict":"wrong"'
no_strays() { inside sh -c 'cat /proc/[0-9]*/stat 2>/dev/null; true' | lacks '\(python.*\)|\) Z '; }
eventually no_strays

step "It stops cleanly, and a new container finds everything there"
quietly compose stop
podman inspect --format '{{.State.ExitCode}}' "$(container golf)" | has '^0$'
quietly compose down
up
log | has "$site/console.html#token="
everything_is_there() {
  api "$organiser" admin/overview | has '"phase":"open"'
  api "$ada" me/submissions | jq length | has "^$1$"
  api "" scoreboard | has '"golfer":"ada"'
}
everything_is_there 9

step "The profile brings workers, and what waits for them outlasts the way back"
up --profile workers
eventually is "$organiser" admin/server '[.workers[] | select(.slots == null)] | length == 2'
submit javascript 'f=n=>n&&n%10+f(n/10|0)' | has '"verdict":"pass"'
password=$(inside cat /run/golf/queue | grep -oP '//:\K\w{32,}')
inside redis-cli -h redis ping | has NOAUTH
for id in $(podman ps --quiet); do
  { podman inspect "$id"; podman logs "$id" 2>&1; podman exec "$id" sh -c 'cat /proc/[0-9]*/cmdline 2>/dev/null; true'; } | lacks "$password"
done
quietly compose --profile workers stop worker
curl -sS --noproxy '*' -H "Authorization: Bearer $ada" -H 'Prefer: wait=0' "$site/api/submissions" \
  -d '{"challenge": "digit-sum", "language": "js", "source": "g=n=>n&&n%10+g(n/10|0)"}' | has '^\{"id"'

step "A backup is taken meanwhile, and belongs to the owner of its folder"
install -d -o 4321 -g 4321 "$scratch/out"
quietly compose run --rm --no-TTY --volume "$scratch/out:/out" golf backup /out/contest.tgz </dev/null
stat -c '%u %a' "$scratch/out/contest.tgz" | has '^4321 600$'
quietly compose --profile workers stop redis
eventually is "$ada" me/submissions 'length == 11'

step "It is restored to a new volume"
quietly compose --profile workers down --volumes
quietly compose run --rm --no-TTY --volume "$scratch/out:/in:ro" --entrypoint tar golf -xzf /in/contest.tgz </dev/null
up
eventually is "$ada" me/submissions 'length == 11'
everything_is_there 11

step "A golfer checks an answer in a folder of their own, and finds nothing of root's there"
golfer=$scratch/golfer
mkdir -p "$golfer/challenges" && cp -r challenges/fizz-buzz "$golfer/challenges"
echo 'for(i=0;i++<100;)print((i%3?"":"Fizz")+(i%5?"":"Buzz")||i)' >"$golfer/answer.js"
chown -R 4321:4321 "$golfer" && chmod -R go= "$golfer"
check() { podman run --rm --interactive --network none "$@" --sandbox required | has '^pass'; }
check --volume "$golfer:/contest:ro" localhost/golf check fizz-buzz answer.js </dev/null
check --volume "$golfer:/contest" localhost/golf check fizz-buzz answer.js </dev/null
find "$golfer" ! -user 4321 | lacks .
cat "$golfer/answer.js" | check localhost/golf check fizz-buzz - --lang js --root /opt/golf
step "The container works"
