name: PostScript (Ghostscript)
extensions: [ps]
aliases: [ghostscript, postscript-xpost]
tool:
  commands: [gs]
  otherCommands: [ghostscript]
  folders: [color, fonts, poppler]
  version: [--version]
  apt: [ghostscript]
program:
  run: "{tool} -q -dNODISPLAY -dNOPAUSE -dNOFONTMAP -dNOPLATFONTS {flags} -- {source} {args}"
  startupMs: 70
freeForm: true
outOfMemory: VMerror
editor:
  tokens:
    string: '\((?:\\.|[^)\\])*\)?'
    comment: "%.*"
    number: '-?\d+(?:\.\d*)?'
    keyword: (?:def|exit|for|forall|if|ifelse|loop|repeat)\b
    variable: '/?[^\s()<>\[\]{}/%]+'
starter:
  input: argv
  print: ({text}) =
  escapes: { '\': '\\', "(": '\(', ")": '\)' }
  read: /{name} ARGUMENTS {index} get def
  batch: ARGUMENTS { pop {print} } forall
selfTest: (ok)=
shapes:
  - { challenge: add, source: "ARGUMENTS{cvi}forall add =" }
  - { challenge: add, source: "(%stdin)run add =" }
  - { challenge: reverse, source: "/f(%stdin)(r)file def{f read not{exit}if}loop count{( )dup 0 4 -1 roll put print}repeat" }
