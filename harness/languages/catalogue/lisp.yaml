name: Common Lisp (CLISP)
extensions: [lisp, lsp, cl]
aliases: [common lisp, common-lisp, clisp]
tool:
  commands: [clisp]
  version: [--version]
  apt: [clisp]
program:
  # Under an unlimited stack, Linux maps libraries where CLISP wants its heap. -m also sizes the Lisp stack.
  run: |-
    ulimit -S -s 524288 2>/dev/null
    {tool} -q -norc -E UTF-8 -m {memoryMiB}MB {flags} {source} {args}
  startupMs: 10
freeForm: true
outOfMemory: No more room for LISP objects
editor: commonLisp
starter:
  input: stdin-lines
  print: (write-line "{text}")
  read: (setq {name}1 (read-line))
  batch: (dolist (x *args*) {print})
selfTest: (princ"ok")
shapes:
  - { challenge: add, source: "(princ(+(read)(read)))" }
  - { challenge: add, source: "(format t\"~d\"(loop for x in *args* sum(parse-integer x)))" }
  - { challenge: reverse, source: "(princ(reverse(read-line)))" }
