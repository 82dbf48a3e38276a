name: bc
extensions: [bc]
aliases: [gnu bc]
tool:
  commands: [bc]
  version: [--version]
  apt: [bc]
program:
  # To bc, a last line without its newline is a syntax error.
  run: |-
    { cat {source}; echo; } >solution.bc
    BC_LINE_LENGTH=0 {tool} -q {flags} solution.bc
  startupMs: 3
driver: bc
freeFlags: [-l]
outOfMemory: out of memory
editor:
  keywords: auto break continue define else for halt ibase if last length obase print quit read return scale sqrt while
starter:
  input: stdin-lines
  print: print "{text}\n"
  escapes: { '\': '\\', '"': '\q' }
  read: "{name} = read()"
  batch: "{print}; halt"
  note: read() takes a number. Input that is left unread is run as code.
selfTest: print "ok"
shapes:
  - { challenge: add, source: "read()+read()" }
  - { challenge: add, source: "define f(a,b){return a+b}\nf(read(),read())\n" }
  - { challenge: add, source: "x=c(0)*read();scale=0;(x+read())/1", flags: -l }
