name: jq
order: 14
core: true
extensions: [jq]
tool:
  commands: [jq]
  version: [--version]
  apt: [jq]
  conda: [jq]
program:
  # A filter that gives a string has given the answer, so it is printed without quotes.
  run: "{tool} {flags} -r -c -f {source}"
  # Where there is no input, a filter only runs under -n.
  runWithoutInput: "{tool} {flags} -n -r -c -f {source}"
  inputs: [stdin-lines, stdin-literals, stdin-json, stdin-spaces]
  startupMs: 35
freeFlags: [-r, -R, -s, -n, -j, -c]
freeForm: true
outOfMemory: cannot allocate memory
editor:
  tokens:
    string: '"(?:\\.|[^"\\])*"?'
    keyword: (?:and|as|catch|def|elif|else|end|foreach|if|label|or|reduce|then|try)\b
    variable: '[$.]?[a-zA-Z_]\w*'
    number: \d+
    comment: "#.*"
starter:
  input: stdin-literals
  print: '"{text}"'
  printNumber: 1 + 1
  readFirst: . as ${name} |
  read: input as ${name} |
  # A filter runs again while there is input left.
  batch: "{print}"
  note: A string is printed without its quotes, and any other value as JSON.
alternatives:
  - { flags: -s }
  - { flags: -R }
  - { flags: -n, has: inputs }
selfTest: '"ok"'
