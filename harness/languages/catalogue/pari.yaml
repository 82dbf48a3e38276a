name: PARI/GP
extensions: [gp]
aliases: [pari-gp, pari/gp, parigp]
tool:
  commands: [gp]
  version: [--version-short]
  apt: [pari-gp]
program:
  # An error would otherwise open a prompt, which runs the input.
  run: "{tool} -q -f -D recover=0 -D breakloop=0 -D debugmem=0 -D nbthreads=1 -D parisizemax={memoryMiB}M {flags} {source}"
  inputs: [stdin-literals, stdin-json, stdin-lines, stdin-spaces]
  startupMs: 6
literal: '^[^("]*$'
outOfMemory: the PARI stack overflows|not enough memory
editor:
  keywords: break for fordiv foreach forprime forstep forvec if local my next print print1 prod return sum until vector while
starter:
  input: stdin-lines
  print: print("{text}")
  beforeReading: Lines = readstr("/dev/stdin");
  read: "{name} = Lines[{position}];"
  batch: foreach(readstr("/dev/stdin"), x, {print})
  note: input() reads a line as a value. Input that is left unread is run as code.
selfTest: print(ok)
shapes:
  - { challenge: add, source: "print(input+input)" }
  - { challenge: add, source: "print(vecsum(input))" }
  - { challenge: reverse, source: "print(concat(Vecrev(input)))" }
