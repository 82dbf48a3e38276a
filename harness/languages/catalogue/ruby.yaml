name: Ruby
order: 4
core: true
extensions: [rb]
tool:
  commands: [ruby]
  otherCommands: [irb]
  folders: [gems, rubygems, rubygems-integration]
  version: [--version]
  locate: [-e, puts RbConfig.ruby]
  apt: [ruby]
  conda: [ruby]
driver: ruby
functions: true
freeFlags: [-p, -n, -l, -a, "-0", "-00", "-0777", -W0]
nullWord: nil
outOfMemory: \bNoMemoryError\b|failed to allocate memory
editor: ruby
alternatives:
  - { flags: -p, has: '\$_|^g?sub\b', lacks: '\bgets\b|->' }
  - { flags: -pl, has: '\$_|^g?sub\b', lacks: '\bgets\b|->' }
  - { flags: -n, has: '\$_', lacks: '\bgets\b|->' }
selfTest: puts"ok"
functionTest: ->n{n*2}
idioms:
  - source: $><<[*?k..?o].filter_map{_1[/[ok]/]}.reverse*""
    cause: Numbered parameters and filter_map need Ruby 2.7.
  - source: def f(n)=n*2
    kind: function
    cause: A method without an end needs Ruby 3.0.
features:
  - { since: "2.7", what: numbered parameters, says: "method ._[1-9]'" }
  - { since: "2.7", what: filter_map and tally, says: "method .(filter_map|tally)'" }
  - { since: "3.0", what: a method without an end, has: '\bdef \w+[?!]?(\([^()]{0,200}\) *| +)=', says: "[Ss]yntax" }
  - { since: "3.1", what: Array#intersect?, says: "method .intersect\\?'" }
  - { since: "3.2", what: Set without a require, says: "uninitialized constant \\S*Set\\b|method .to_set'" }
  - { since: "3.2", what: Data.define, has: '\bData\.define', says: "uninitialized constant \\S*Data\\b|method .define'" }
  - { since: "3.2", what: Integer#ceildiv, says: "method .ceildiv'" }
  - { since: "3.2", what: Enumerator.product, says: "method .product' for Enumerator" }
  - { since: "3.2", what: byteindex and bytesplice, says: "method .byte(r?index|splice)'" }
  - { since: "3.2", what: "passing on a nameless * or **", has: '\bdef \w+\(\*\*?\).{0,200}[(,\[]\*\*?[),\]]', says: "[Ss]yntax" }
  - { since: "3.3", what: Range#overlap?, says: "method .overlap\\?'" }
  - { since: "3.4", what: the block parameter it, has: '(\{|\bdo\b)[^}]{0,400}\bit\b', says: "method .it'" }
  - { since: "3.4", what: Array#fetch_values, says: "method .fetch_values' for .{0,200}Array" }
