name: AWK (gawk)
order: 11
core: true
extensions: [awk]
aliases: [gawk]
tool:
  commands: [gawk]
  otherCommands: [awk, mawk, nawk, original-awk, goawk]
  version: [--version]
  apt: [gawk]
  conda: [gawk]
program:
  run: "{tool} {flags} -f {source} -- {args}"
  argumentsAreFiles: true
freeFlags: [-M, -b]
outOfMemory: cannot (re)?allocate \d+ bytes
editor:
  keywords: BEGIN END break delete do else exit for func function getline if in next print printf return while
starter:
  input: argv
  print: print "{text}"
  printNumber: print 0
  read: "{name} = ARGV[{position}]"
  program: |-
    BEGIN {
      {body}
    }
  batch: for (i = 1; i < ARGC; i++) {print}
selfTest: BEGIN{print"ok"}
shapes:
  - { challenge: add, source: "BEGIN{print ARGV[1]+ARGV[2]}" }
