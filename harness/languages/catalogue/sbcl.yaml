name: Common Lisp (SBCL)
like: lisp
extensions: [lisp]
aliases: [steel bank common lisp]
tool:
  commands: [sbcl]
  version: [--version]
  apt: [sbcl]
program:
  run: "{tool} --dynamic-space-size {memoryMiB}MB --control-stack-size 128MB {flags} --script {source} {args}"
  startupMs: 6
outOfMemory: Heap exhausted
starter:
  input: stdin-lines
  print: (write-line "{text}")
  read: (defvar {name}1 (read-line))
  batch: (dolist (x (cdr *posix-argv*)) {print})
shapes:
  - { challenge: add, source: "(princ(+(read)(read)))" }
  - { challenge: reverse, source: "(princ(reverse(car(last *posix-argv*))))" }
  - { challenge: reverse, source: "(set's(read-line))(format t\"~a\"(reverse s))" }
