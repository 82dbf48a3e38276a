name: Pascal (Free Pascal)
extensions: [pas, pp]
aliases: [fpc, free pascal, pascal-fpc, pascal (fpc)]
tool:
  commands: [fpc]
  otherCommands: [ppcx64, ppca64]
  version: [-iV]
  mounts: [/etc/fpc*]
  apt: [fp-compiler]
program:
  compile: "{tool} -l- -v0e -Sgc -FE. {flags} -obuilt {source}"
  run: "{built} {args}"
freeFlags: [-Mdelphi, -Mobjfpc, -Miso, -Mtp, -Sh]
freeForm: true
outOfMemory: Runtime error 203|EOutOfMemory
editor: pascal
starter:
  input: argv
  print: writeln('{text}');
  escapes: { "'": "''" }
  read: "args[{position}] := argv[{position}];"
  program: |-
    var args: array[1..99] of ansistring; i: longint;
    begin
      {body}
    end.
  batch: for i := 1 to paramcount do {print}
selfTest: begin write('ok')end.
shapes:
  - { challenge: add, source: "var a,b:int64;begin read(a,b);a+=b;write(a)end." }
  - { challenge: reverse, source: "var s:string;i:byte;begin read(s);for i:=length(s)downto 1do write(s[i])end." }
  - { challenge: reverse, source: "uses strutils;begin write(reversestring(paramstr(1)))end." }
