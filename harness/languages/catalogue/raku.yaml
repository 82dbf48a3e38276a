name: Raku
extensions: [raku, p6]
aliases: [perl6, perl 6, rakudo]
tool:
  commands: [raku, rakudo]
  otherCommands: [perl6, rakudo-m, moar]
  folders: [nqp]
  version: [-e, say $*RAKU.compiler.version]
  apt: [rakudo]
# Only with flags, or code that runs as it is compiled; the driver runs the rest.
program:
  run: "{tool} {flags} {source} {args}"
  startupMs: 500
driver: raku
functions: true
freeFlags: [-n, -p]
nullWord: Nil
outOfMemory: Memory allocation failed
editor:
  keywords: my our sub multi for if elsif else unless while until loop given when return gather take say put print
selfTest: say "ok"
functionTest: "*×2"
shapes:
  - { challenge: add, source: "*+*", kind: function }
  - { challenge: add, source: "my&g={$^a+$^b};{g |@_}", kind: function }
  - { challenge: reverse, source: "&flip", kind: function }
  - { challenge: add, source: "say [+] lines" }
  - { challenge: reverse, source: "@*ARGS».flip».say" }
  - { challenge: reverse, source: ".=flip", flags: -p }
