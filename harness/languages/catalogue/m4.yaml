name: m4
extensions: [m4]
aliases: [gnu m4]
tool:
  commands: [gm4, m4]
  version: [--version]
  apt: [m4]
program:
  run: "{tool} {flags} {source}"
literal: '^[^(]*$'
outOfMemory: memory exhausted
editor:
  tokens:
    keyword: (?:decr|define|divert|dnl|eval|format|ifdef|ifelse|include|incr|index|len|patsubst|regexp|shift|substr|translit)\b
    variable: '\$[\d#*@]|[a-zA-Z_]\w*'
    number: \d+
    string: "[`']"
    comment: "#.*"
starter:
  input: stdin-lines
  print: "`{text}'"
  printNumber: eval(1 + 1)
  escapes: {}
  beforeReading: define(`input',include(/dev/stdin))dnl
  batch: patsubst(include(/dev/stdin),`.+',{print})
selfTest: ok
shapes:
  - { challenge: add, source: "eval(translit(include(/dev/fd/0),` ',+))" }
  - { challenge: add, source: "define(f,`eval($1+$2)')patsubst(include(/dev/stdin),`\\(.*\\) \\(.*\\)',`f(\\1,\\2)')" }
  - challenge: reverse
    source: define(R,`ifelse($1,,,`R(substr($1,1))`'substr($1,0,1)')')translit(R(translit(include(/dev/fd/0),` ',.)),.,` ')
