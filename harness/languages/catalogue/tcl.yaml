name: Tcl
extensions: [tcl]
tool:
  commands: [tclsh]
  folders: [tcltk]
  apt: [tcl]
program:
  run: "{tool} {flags} {source} {args}"
  startupMs: 4
outOfMemory: unable to (re)?alloc
editor: tcl
starter:
  input: argv
  print: puts "{text}"
  escapes: { '\': '\\', '"': '\"', "[": '\[', "$": '\$' }
  read: set {name} [lindex $argv {index}]
  batch: |-
    foreach x $argv {
      {print}
    }
selfTest: puts ok
shapes:
  - { challenge: add, source: "puts [expr [join $argv +]]" }
  - { challenge: add, source: "puts [expr [gets stdin]+[gets stdin]]" }
  - { challenge: reverse, source: "puts [string rev [gets stdin]]" }
