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
