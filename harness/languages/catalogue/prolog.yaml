name: Prolog (SWI)
extensions: [pro, prolog]
aliases: [swi-prolog, swipl, prolog-swi]
tool:
  commands: [swipl]
  folders: [swi-prolog]
  version: [--version]
  apt: [swi-prolog-core]
program:
  # Some versions begin argv with their own name. Reading stdin would print a prompt.
  run: |-
    {tool} -q -f none --no-packs --no-tty --on-error=status {flags} -t halt \
      -g "current_prolog_flag(argv, All), length(Args, $#), append(_, Args, All), set_prolog_flag(argv, Args)" \
      -g "prompt(_, ''), consult('"{source}"')" -- {args}
  startupMs: 35
outOfMemory: "Not enough resources: memory|Could not allocate"
editor:
  tokens:
    string: "\"(?:\\\\.|[^\"\\\\])*\"?|'(?:\\\\.|[^'\\\\])*'?"
    comment: "%.*"
    keyword: ':-|-->|!|\\\+|(?:is|mod)\b'
    variable: '[A-Z_]\w*'
    atom: '[a-z]\w*'
    number: \d+
starter:
  input: argv
  print: writeln("{text}")
  read: nth1({position}, Args, _{name}),
  program: |-
    :- current_prolog_flag(argv, Args),
      {body}.
  batch: forall(member(_, Args), {print})
selfTest: :-write(ok).
shapes:
  - { challenge: add, source: ":-prolog_flag(argv,L),maplist(atom_number,L,N),sumlist(N,S),print(S)." }
  - { challenge: add, source: "A-B:-S is A+B,write(S).\n:-read_line_to_string(user_input,T),term_string([A,B],T),A-B." }
  - { challenge: reverse, source: "r:-get0(C),(C<32;r,put(C)).\n:-initialization(r)." }
