name: ALGOL 68 (Genie)
extensions: [a68]
aliases: [algol 68, algol-68, algol68g, algol 68 (genie), a68g]
tool:
  commands: [a68g]
  version: [--version]
  apt: [algol68g]
program:
  # Options on the command line would move the program's arguments.
  run: A68G_OPTIONS='--quiet --no-warnings' {tool} {flags} {source} -- {args}
  startupMs: 20
freeForm: true
outOfMemory: not enough memory
editor:
  tokens: { string: '"[^"]*"?', comment: "#[^#]*#?", keyword: "[A-Z]+", variable: "[a-z][a-z0-9_]*", number: \d+ }
starter:
  input: stdin-lines
  print: print(("{text}", newline))
  escapes: { '"': '""' }
  read: STRING {name}; read(({name}, newline));
  batch: FOR i FROM 4 TO argc DO {print} OD
selfTest: print("ok")
shapes:
  - { challenge: add, source: "print(whole(readint+readint,0))" }
  - { challenge: add, source: "INT a,b;read((a,b));printf(($g(0)$,a+b))" }
  - { challenge: reverse, source: "STRING s=argv(4);FOR i FROM UPB s BY-1TO 1DO print(s[i])OD" }
