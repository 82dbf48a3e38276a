# Starts `interpreter`, which stays to run every case, and gives supervisor.sh its `solution`.

ask() {
  printf '%s\n' "$*" >&3
  IFS= read -r answer <&4
}

# An interpreter that ends in place of answering gives the case its exit status.
end_with_interpreter() {
  wait "$interpreter"
  reply "spent $?"
  exit
}

# The supervisor's own cleaning would replace `.stdin`, which the interpreter holds open.
remove_litter() {
  for file in * .[!.]* ..?*; do
    if [ "$file" != .stdin ] && { [ -e "$file" ] || [ -L "$file" ]; }; then rm -rf "./$file" 2>/dev/null; fi
  done
}

solution() {
  ask run "$@" || end_with_interpreter
  has_litter && remove_litter
  if has_litter || [ ! -e .stdin ]; then reply "spent $answer" && exit; fi
  return "$answer"
}

load_in_interpreter() {
  ask load || end_with_interpreter
  if [ "$answer" = loaded ]; then load; else reply "$answer"; fi
}

mkfifo .requests .answers
: >.stdin
interpreter 3<.requests 4>.answers <.stdin &
interpreter=$!
exec 3>.requests 4<.answers
rm .requests .answers
read -r answer <&4 || exit 1
# What the interpreter made as it started is no program's doing.
remove_litter
