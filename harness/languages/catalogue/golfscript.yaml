name: GolfScript
extensions: [gs, golfscript]
tool:
  commands: [golfscript, golfscript.rb]
  install: put golfscript.rb on the PATH, or a link to it named golfscript
program:
  # With no arguments it reads stdin.
  run: "{tool} {flags} {source} -- {args}"
  inputs: [stdin-lines, stdin-spaces, stdin-literals, stdin-json, argv]
  startupMs: 150
freeFlags: [-q, -n, -r]
literal: '^(\{[^{}]*\})+\s*$'
outOfMemory: \bNoMemoryError\b|failed to allocate memory
editor:
  tokens:
    string: '"(?:\\.|[^"\\])*"|''(?:\\.|[^''\\])*'''
    number: '-?\d+'
    variable: '[a-zA-Z_]\w*'
    comment: "#.*"
starter:
  input: stdin-lines
  print: ';"{text}"'
  escapes: { "\\": "\\\\", '"': '\"', "#": '\#' }
  batch: "{print}"
selfTest: ;"ok"
shapes:
  - { challenge: add, source: ~+ }
  - { challenge: add, source: "{~}/+" }
  - { challenge: reverse, source: -1% }
