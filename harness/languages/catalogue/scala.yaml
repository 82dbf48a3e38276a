name: Scala
extensions: [scala, sc]
aliases: [scala 2]
tool:
  commands: [scalac]
  otherCommands: [scala]
  starts: []
  version: [-version]
  needs: [java, javac]
  mounts: [/etc/java*]
  apt: [scala, default-jdk-headless]
driver: scala
freeForm: true
outOfMemory: \bOutOfMemoryError\b
editor: scala
starter:
  input: argv
  print: println("{text}")
  read: val {name} = args({index})
  batch: for (x <- args) {print}
selfTest: print("ok")
shapes:
  - { challenge: add, source: "print(args.map(_.toInt)sum)" }
  - { challenge: add, source: "object M extends App{print(readInt+readInt)}" }
  - { challenge: reverse, source: "io.Source.stdin.getLines.foreach(s=>println(s.reverse))" }
