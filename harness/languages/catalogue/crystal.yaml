name: Crystal
extensions: [cr]
tool:
  commands: [crystal]
  compilesWith: [gcc]
  folders: [pkgconfig]
  version: [--version]
  apt: [crystal]
program:
  # A crash would lose what is in stdout's buffer, so it has none.
  compile: |-
    echo 'STDOUT.sync = true' >unbuffered.cr
    CRYSTAL_CACHE_DIR=cache {tool} build --no-debug --no-color --threads 1 {flags} -o built unbuffered.cr {source}
  run: "{built} {args}"
outOfMemory: Out of Memory
editor: crystal
starter:
  input: argv
  print: puts "{text}"
  escapes: { '\': '\\', '"': '\"', "#": '\#' }
  read: "{name} = ARGV[{index}]"
  batch: ARGV.each { |x| {print} }
selfTest: puts "ok"
shapes:
  - { challenge: add, source: "p ARGV.sum &.to_i" }
  - { challenge: add, source: "p read_line.to_i+read_line.to_i" }
  - { challenge: reverse, source: "gets.try{|s|puts s.reverse}" }
