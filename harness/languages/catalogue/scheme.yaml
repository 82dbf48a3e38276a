name: Scheme (Chez)
extensions: [scm, ss]
aliases: [chez, chez scheme, scheme-chez]
tool:
  commands: [chezscheme, chez]
  folders: [csv]
  version: [--version]
  apt: [chezscheme]
program:
  run: "{tool} {flags} --script {source} {args}"
  startupMs: 80
freeForm: true
outOfMemory: out of memory
editor: scheme
starter:
  input: argv
  print: (display "{text}\n")
  read: (define {name} (list-ref (command-line) {position}))
  batch: (for-each (lambda (x) {print}) (cdr (command-line)))
selfTest: (display "ok")
shapes:
  - { challenge: add, source: "(display(+(read)(read)))" }
  - { challenge: add, source: '(printf"~a"(apply +(map string->number(command-line-arguments))))' }
  - { challenge: reverse, source: "(for-each display(reverse(string->list(get-line(current-input-port)))))" }
