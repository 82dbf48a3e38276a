name: C (gcc)
order: 3
core: true
extensions: [c]
aliases: [gcc]
tool:
  commands: [gcc, cc]
  compilesWith: [sed]
  otherCommands: [c89-gcc, c99-gcc]
  mounts: [/usr/include]
  version: [--version]
  apt: [gcc, libc6-dev]
driver: c
functions: true
freeFlags: [-lm, -w, -O0, -O, -O1, -O2, -O3, -ansi, -std=c89, -std=c99, -std=c11, -std=gnu89]
freeForm: true
editor: c
alternatives:
  - { language: tcc, after: [wrong, error, compile-error, timeout, memory-limit, output-limit] }
selfTest: main(){puts("ok");}
functionTest: f(n){return n*2;}
idioms:
  - source: f(n){n=abs(n)*2;}
    kind: function
    cause: Golfers count on gcc returning the last value that was assigned. This is probably clang under gcc's name.
  - source: main(){int f(){puts("o\153"?:0);}f();}
    cause: Nested functions are gcc's own. This is probably clang under gcc's name.
