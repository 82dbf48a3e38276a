name: Forth (Gforth)
extensions: [fth, 4th, forth]
aliases: [gforth, forth-gforth, forth (gforth)]
tool:
  commands: [gforth]
  otherCommands: [gforth-fast, gforth-itc]
  version: [--version]
  apt: [gforth]
program:
  # Left to itself, Gforth would load each unread argument as a file, and then run stdin.
  run: "{tool} -m 64M -d 32M -r 32M {flags} -e 'next-arg included bye' {source} {args}"
  startupMs: 6
outOfMemory: Dictionary overflow|Cannot allocate memory
editor: forth
starter:
  input: argv
  print: .\" {text}" cr
  read: next-arg 2constant {name}_
  batch: ": f argc @ 1 ?do next-arg 2drop {print} loop ; f"
selfTest: .( ok)
shapes:
  - { challenge: add, source: "next-arg evaluate next-arg evaluate + ." }
  - { challenge: add, source: "pad pad 80 stdin read-line 2drop evaluate + . bye" }
  - { challenge: reverse, source: ": f next-arg 1- for dup i + c@ emit next ; f" }
