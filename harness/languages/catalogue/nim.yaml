name: Nim
extensions: [nim]
tool:
  commands: [nim]
  version: [--version]
  needs: [gcc]
  compilesWith: [gcc]
  mounts: [/etc/nim]
  apt: [nim, gcc, libc6-dev]
program:
  # A release build keeps its checks, and has no limit on the depth of calls.
  # A crash would lose what is in stdout's buffer, so it has none.
  compile: |-
    echo 'proc setbuf(file: File, buffer: cstring) {.importc, header: "<stdio.h>".}' >golf_unbuffered.nim
    echo 'setbuf(stdout, nil)' >>golf_unbuffered.nim
    {tool} c -d:release --opt:none --hints:off --warnings:off --parallelBuild:1 --nimcache:cache \
      --import:"$PWD/golf_unbuffered.nim" {flags} -o:built {source}
  run: "{built} {args}"
freeForm: true
outOfMemory: out of memory
editor: python
starter:
  input: argv
  print: echo "{text}"
  read: let {name} = paramStr({position})
  program: |-
    import os
    {body}
  batch: "for x in commandLineParams(): {print}"
selfTest: echo"ok"
shapes:
  - { challenge: add, source: "import strutils\necho stdin.readLine.parseInt+stdin.readLine.parseInt" }
  - { challenge: reverse, source: "import os,unicode\necho reversed paramStr 1" }
  - { challenge: reverse, source: "var s=\"\"\nfor c in stdin.readLine:s=c&s\necho s" }
