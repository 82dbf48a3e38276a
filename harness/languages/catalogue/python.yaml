name: Python 3
order: 2
core: true
extensions: [py]
aliases: [python3]
tool:
  commands: [python3]
  otherCommands: [python]
  mounts: [/sbin/ldconfig]
  version: [--version]
  locate: [-S, -c, "import sys;print(sys.executable)"]
  apt: [python3]
  conda: [python]
driver: python
functions: true
freeForm: true
nullWord: None
outOfMemory: \bMemoryError\b
editor: python
alternatives:
  - { language: python2, after: [error, compile-error] }
  # What runs in both, and means something else.
  - { language: python2, after: [wrong], has: '/|print|input|exec|round|\*\* *-' }
selfTest: print("ok")
functionTest: lambda n:n*2
