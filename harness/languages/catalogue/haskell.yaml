name: Haskell
order: 8
core: true
extensions: [hs]
aliases: [ghc]
tool:
  commands: [ghc]
  otherCommands: [ghci, runghc, runhaskell]
  compilesWith: [gcc]
  folders: [haskell-packages]
  version: [--numeric-version]
  mounts: [/var/lib/ghc]
  apt: [ghc]
driver: haskell
functions: true
freeFlags: [-O, -O1, -O2]
freeForm: true
outOfMemory: out of memory|heap overflow|Unable to commit
editor: haskell
selfTest: main=putStr"ok"
functionTest: (*2)
