name: Kotlin
extensions: [kt, kts]
tool:
  commands: [kotlinc]
  otherCommands: [kotlin]
  starts: [java]
  conda: [kotlin]
driver: kotlin
freeForm: true
outOfMemory: \bOutOfMemoryError\b
editor: kotlin
starter:
  input: argv
  print: println("{text}")
  escapes: { '\': '\\', '"': '\"', "$": '\$' }
  read: val {name} = args[{index}]
  batch: for (x in args) {print}
selfTest: fun main()=print("ok")
shapes:
  - { challenge: add, source: "fun main()=print(readln().toInt()+readln().toInt())" }
  - { challenge: add, source: "args.sumOf{it.toInt()}" }
  - { challenge: reverse, source: "for(s in args)println(s.reversed())" }
