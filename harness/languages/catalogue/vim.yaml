name: Vim (keystrokes)
extensions: [keys]
aliases: [vi, vimgolf]
tool:
  commands: [vim]
  otherCommands: [vi, ex, view, vim.basic, vim.tiny, nvim]
  folders: [terminfo]
  version: [--version]
  apt: [vim]
program:
  # The added keys leave any mode and save. Vim would pause for a second to show an error, but for test_override.
  run: |-
    cat >buffer
    { cat {source}; printf '\033\033\034\016:w! buffer\r:qa!\r'; } >.keys
    {tool} -u NONE -i NONE -N -n -T dumb --not-a-term \
      --cmd 'set encoding=utf-8 backspace=2 noesckeys nomore nofsync belloff=all | call test_override("ui_delay", 1)' \
      {flags} -s .keys buffer </dev/null >/dev/null
    status=$?
    cat buffer && return $status
  startupMs: 8
outOfMemory: E342
starter:
  input: stdin-lines
  print: cG{text}
  escapes: {}
  batch: "{print}"
  note: The input is in the buffer, and what is left there is the output. Keys such as Escape are their own bytes.
selfTest: iok
shapes:
  - { challenge: add, source: "Js+\e0C\x12=\x12\"\r" }
  - { challenge: reverse, source: ":se ri\nC\x12\"" }
  - { challenge: reverse, source: ":s/./&\\r/g\n:g/^/m0\nVGgJZZ" }
