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
features:
  - { since: "11", what: String.repeat and strip, says: 'method (repeat\(int\)|strip\(\)|isBlank\(\))' }
  - { since: "17", what: Stream.toList, has: '\.toList\(\)', says: 'method toList\(' }
  - { since: "17", what: text blocks, has: '"""\s*$', says: unclosed string|text blocks }
  - { since: "17", what: records, has: '\brecord \w+\(' }
  - { since: "17", what: switch with arrows, has: '\bdefault *->' }
  - { since: "21", what: "a list's getFirst, getLast and reversed", says: 'method (reversed|(get|add|remove)(First|Last))\(' }
  - { since: "21", what: Math.clamp, says: 'method clamp\(' }
  - { since: "21", what: Math.ceilDiv and ceilMod, says: 'method ceil(Div|Mod)\(' }
  - { since: "21", what: StringBuilder.repeat, has: StringBu, says: 'method repeat\(\w+,' }
  - { since: "21", what: patterns in a switch, says: patterns in switch }
  - { since: "22", what: a variable named _, has: '(?<![\w"''$])_ *(->|[,):=])', says: "'_'|underscore" }
  - { since: "24", what: stream gatherers, has: '\bGatherers\b' }
  - { since: "25", what: the class IO, has: '\bIO\.(print|read)' }
  - { since: "25", what: a main method that needs no class or static, has: '(?<!\bstatic\b[\w\s]{0,20})\bvoid main\(|\bvoid main\(\)' }
  - { since: "25", what: import module, has: '\bimport module ' }
