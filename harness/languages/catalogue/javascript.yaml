name: JavaScript
order: 1
core: true
extensions: [js, mjs, cjs, ts, mts, cts]
aliases: [node, nodejs, typescript]
tool:
  commands: ["{node}", node]
  otherCommands: [nodejs]
  standalone: true
  version: [--version]
  locate: [-p, process.execPath]
  conda: [nodejs]
  install: Node.js 20.19 or later
driver: javascript
functions: true
freeForm: true
nullWord: undefined or null
outOfMemory: heap out of memory|allocation failed|Fatal JavaScript invalid size|Fatal process (OOM|out of)
editor: javascript
selfTest: print("ok")
functionTest: n=>n*2
