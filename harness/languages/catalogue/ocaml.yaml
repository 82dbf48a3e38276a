name: OCaml
extensions: [ml]
tool:
  commands: [ocaml]
  otherCommands: [ocamlrun]
  version: [-version]
  apt: [ocaml-interp]
program:
  # The stack is counted in words.
  run: OCAMLRUNPARAM=l=16M {tool} -w -a {flags} {source} {args}
  startupMs: 25
freeFlags: [-rectypes]
freeForm: true
outOfMemory: out.of.memory
editor: oCaml
starter:
  input: argv
  print: print_endline "{text}"
  read: let {name} = Sys.argv.({position}) in
  batch: for i = 1 to Array.length Sys.argv - 1 do {print} done
selfTest: print_string"ok"
shapes:
  - { challenge: add, source: "print_int(read_int()+read_int())" }
  - { challenge: add, source: 'Scanf.scanf"%d %d"(+)|>print_int' }
  - { challenge: reverse, source: "let rec f s i=try let c=s.[i]in f s(i+1);print_char c with _->();;f Sys.argv.(1)0" }
