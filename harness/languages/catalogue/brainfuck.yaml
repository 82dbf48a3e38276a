name: brainfuck
order: 15
core: true
extensions: [bf, b]
tool:
  commands: [beef]
  apt: [beef]
program:
  # On its stdout, beef drops NUL and spells out bytes above 127. It writes a file faithfully.
  run: "{tool} {flags} -o printed {source} && cat printed"
  startupMs: 6
driver: brainfuck
freeFlags: [--store=zero, --store=eof, --store=same]
freeForm: true
outOfMemory: failed to allocate
editor: brainfuck
alternatives:
  - { flags: --store=eof, after: [wrong, timeout, memory-limit, error], has: "," }
  - { flags: --store=same, after: [wrong, timeout, memory-limit, error], has: "," }
selfTest: ++++++++++[>+++++++++++<-]>+.----.
shapes:
  - { challenge: reverse, source: ">,+[->,+]<[.<]", flags: --store=eof }
  - { challenge: reverse, source: "Read it all! >,[>,] Now go back <[.<]" }
