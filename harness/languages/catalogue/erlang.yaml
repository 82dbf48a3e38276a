name: Erlang
extensions: [erl, escript]
aliases: [erlang-escript, erlang (escript)]
tool:
  commands: [escript]
  otherCommands: [erl, erlc]
  apt: [erlang-base]
driver: erlang
freeForm: true
outOfMemory: Cannot (re)?allocate \d+ bytes
editor: erlang
starter:
  input: argv
  print: io:put_chars("{text}\n")
  read: _{name} = lists:nth({position}, Args),
  program: |-
    main(Args) ->
      {body}.
  batch: "[{print} || _ <- Args]"
selfTest: main(_)->io:write(ok).
shapes:
  - { challenge: add, source: 'main(_)->{_,[A,B]}=io:fread("","~d~d"),io:write(A+B).' }
  - { challenge: add, source: "#!/usr/bin/env escript\nmain(L)->io:write(lists:sum([list_to_integer(X)||X<-L])),halt()." }
  - { challenge: reverse, source: "main([S])->io:put_chars(lists:reverse(S))." }
