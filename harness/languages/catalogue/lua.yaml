name: Lua
order: 7
core: true
extensions: [lua]
tool:
  commands: [lua5.4, lua]
  otherCommands: [luajit]
  version: [-v]
  apt: [lua5.4]
  conda: [lua]
driver: lua
functions: true
freeForm: true
nullWord: nil
outOfMemory: not enough memory
editor: lua
selfTest: print"ok"
functionTest: load"return 2*..."
idioms:
  - source: print(7//2|4==7 and"ok")
    cause: Integer division and bitwise operators need Lua 5.3.
