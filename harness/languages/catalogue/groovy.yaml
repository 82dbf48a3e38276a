name: Groovy
extensions: [groovy]
tool:
  commands: [groovy]
  starts: [java]
  conda: [groovy]
driver: groovy
freeForm: true
outOfMemory: \bOutOfMemoryError\b
editor: groovy
starter:
  input: argv
  print: println '{text}'
  escapes: { '\': '\\', "'": "\\'" }
  read: "{name} = args[{index}]"
  batch: args.each { {print} }
selfTest: print'ok'
shapes:
  - { challenge: add, source: "print args*.toLong().sum()" }
  - { challenge: add, source: "print Eval.me(System.in.text.replace(' ','+'))" }
  - { challenge: reverse, source: "System.in.eachLine{println it[-1..0]}" }
