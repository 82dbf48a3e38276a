name: fish (shell)
extensions: [fish]
aliases: [fish-shell, fish shell]
shell: true
tool:
  commands: [fish]
  version: [--version]
  apt: [fish]
program:
  run: "{tool} --no-config {flags} {source} {args}"
  startupMs: 4
outOfMemory: bad_alloc|memory allocation of \d+ bytes failed
editor: shell
starter:
  input: argv
  print: echo '{text}'
  escapes: { '\': '\\', "'": "\\'" }
  read: set {name} $argv[{position}]
  batch: |-
    for x in $argv
      {print}
    end
selfTest: echo ok
shapes:
  - { challenge: add, source: "math $argv[1]+$argv[2]" }
  - { challenge: add, source: "read a b;math $a+$b" }
  - { challenge: reverse, source: "string join '' (string split '' $argv)[-1..1]" }
