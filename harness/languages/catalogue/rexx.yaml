name: Rexx (Regina)
extensions: [rexx, rex]
aliases: [regina]
tool:
  commands: [regina, rexx]
  folders: [regina-rexx]
  version: [-v]
  apt: [regina-rexx]
program:
  run: "{tool} -a {flags} {source} {args}"
outOfMemory: System resources exhausted
editor:
  tokens:
    string: "\"[^\"]*\"?|'[^']*'?"
    comment: '--.*|/\*.*?(?:\*/|$)'
    keyword: (?:arg|by|call|do|else|end|exit|for|if|interpret|parse|pull|return|say|then|to|until|while)\b
    variable: '[a-zA-Z_][\w.]*'
    number: \d+
starter:
  input: argv
  print: say '{text}'
  escapes: { "'": "''" }
  read: "{name} = arg({position})"
  batch: |-
    do i = 1 to arg()
      {print}
    end
selfTest: say'ok'
shapes:
  - { challenge: add, source: "say arg(1)+arg(2)" }
  - { challenge: add, source: "pull a b;say a+b" }
  - { challenge: reverse, source: "parse arg s;say reverse(s)" }
