name: Java
order: 9
core: true
extensions: [java]
tool:
  commands: [java]
  otherCommands: [javac, jshell]
  folders: [jvm]
  version: [-version]
  needs: [javac]
  mounts: [/etc/java*]
  apt: [default-jdk-headless]
  conda: [openjdk]
driver: java
functions: true
freeForm: true
nullWord: "null"
outOfMemory: \bOutOfMemoryError\b
editor: java
selfTest: interface M{static void main(String[]a){System.out.print("ok");}}
functionTest: n->n*2
