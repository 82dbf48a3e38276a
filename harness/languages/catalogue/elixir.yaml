name: Elixir
extensions: [exs, ex]
tool:
  commands: [elixir]
  otherCommands: [elixirc, iex]
  starts: []
  version: [--short-version]
  needs: [escript]
  apt: [elixir]
driver: erlang
freeForm: true
outOfMemory: Cannot (re)?allocate \d+ bytes
editor: ruby
starter:
  input: argv
  print: IO.puts "{text}"
  escapes: { '\': '\\', '"': '\"', "#": '\#' }
  read: "{name} = Enum.at(System.argv, {index})"
  batch: "for _ <- System.argv, do: {print}"
selfTest: IO.puts"ok"
shapes:
  - { challenge: add, source: "IO.puts Enum.sum for x<-System.argv,do: String.to_integer x" }
  - { challenge: reverse, source: 'IO.puts String.reverse IO.gets""' }
  - { challenge: reverse, source: "defmodule M do\ndef f(<<c,s::binary>>),do: f(s)<><<c>>\ndef f(s),do: s\nend\nIO.write M.f hd System.argv" }
