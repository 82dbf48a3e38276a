name: COBOL (GnuCOBOL)
extensions: [cob, cbl]
aliases: [gnucobol, cobol-gnu, cobol (gnu)]
tool:
  commands: [cobc]
  compilesWith: [gcc]
  folders: [gnucobol]
  version: [--version]
  mounts: [/etc/gnucobol]
  apt: [gnucobol]
program:
  compile: "{tool} -x -free -w {flags} -o built {source}"
  run: "{built} {args}"
  startupMs: 3
freeFlags: [-F, -free, -fixed, -frelax-syntax-checks]
outOfMemory: cannot acquire \d+ bytes|cannot allocate memory
editor: cobol
starter:
  input: argv
  print: display '{text}'
  escapes: { "'": "''" }
  read: accept args({position}) from argument-value
  program: |-
    program-id. solution.
    data division.
    working-storage section.
    1 n pic 9(9).
    1 filler. 2 args pic x(999) occurs 99.
    procedure division.
    {body}.
  batch: |-
    accept n from argument-number
    perform n times
      {print}
    end-perform
selfTest: program-id.a.procedure division.display"ok".
shapes:
  - challenge: add
    source: program-id.a.data division.local-storage section. 1 a pic s999. 1 b pic s999. procedure division.accept a accept b add a to b display b.
  - challenge: reverse
    source: program-id.a.data division.local-storage section. 1 s pic x(99). procedure division.accept s from argument-value display function reverse(function trim(s)).
  - challenge: reverse
    flags: -fixed
    source: |2
             PROGRAM-ID.A.DATA DIVISION.WORKING-STORAGE SECTION.
             1 S PIC X(99).
             PROCEDURE DIVISION.ACCEPT S
             DISPLAY FUNCTION REVERSE(FUNCTION TRIM(S)).
