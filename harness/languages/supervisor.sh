# Runs a program once for each case. `marker` and `solution` are defined first; requests follow as further commands.

reply() {
  printf '%s%s\n' "$marker" "$1"
}

count_processes() {
  set -- /proc/[0-9]*
  processes=$#
}

has_litter() {
  for file in * .[!.]* ..?*; do
    if [ "$file" != .stdin ] && { [ -e "$file" ] || [ -L "$file" ]; }; then return 0; fi
  done
  return 1
}

# Whether the next case would start as the first did. If not, the judge replaces the sandbox.
is_fresh() {
  if has_litter; then
    rm -rf ./* ./.[!.]* ./..?* 2>/dev/null
    has_litter && return 1
  fi
  [ -r . ] && [ -w . ] && [ -x . ] && [ ! -L .stdin ] && true 2>/dev/null >.stdin || return 1
  [ "$isolated" ] || return 0
  count_processes
  [ "$processes" -le "$own_processes" ]
}

load() {
  count_processes
  own_processes=$processes
  reply 'loaded {}'
}

run() {
  printf %b "$1" >.stdin
  shift
  solution "$@" <.stdin
  status=$?
  if is_fresh; then reply "exit $status"; else reply "spent $status" && exit; fi
}

reply ready
