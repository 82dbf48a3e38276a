name: Bash
order: 10
core: true
extensions: [sh, bash]
shell: true
tool:
  commands: [bash]
  otherCommands: [rbash]
  version: [--version]
  apt: [bash]
  conda: [bash]
program:
  run: "{tool} {flags} {source} {args}"
outOfMemory: '\bx(m|re)alloc: .*cannot allocate'
editor: shell
starter:
  input: argv
  print: echo '{text}'
  printNumber: echo 0
  escapes: { "'": "'\\''" }
  read: "{name}=${{position}}"
  batch: |-
    for a; do
      {print}
    done
selfTest: echo ok
idioms:
  - source: a=OK;echo ${a,,}
    cause: Changing case in an expansion needs Bash 4.
