name: Rust
extensions: [rs]
aliases: [rustc]
tool:
  commands: [rustc]
  compilesWith: [gcc, sed]
  folders: [rustlib]
  version: [--version]
  conda: [rust]
driver: rust
functions: true
freeFlags: [-O, --edition=2015, --edition=2018, --edition=2021, --edition=2024]
freeForm: true
nullWord: ()
outOfMemory: memory allocation of \d+ bytes failed
editor: rust
starter:
  input: argv
  print: println!("{}", "{text}");
  batch: |-
    for _ in std::env::args().skip(1) {
        {print}
    }
  program: |-
    fn main() {
        {body}
    }
functionTest: "|n|n*2"
selfTest: fn main(){print!("ok")}
shapes:
  - challenge: add
    source: fn main(){print!("{}",std::env::args().flat_map(|a|a.parse::<i64>()).sum::<i64>())}
  - challenge: add
    kind: function
    source: "|a,b|a+b"
  - challenge: reverse
    kind: function
    source: "|s|s.chars().rev().collect()"
  - challenge: reverse
    kind: function
    flags: --edition=2015
    source: "|s:&str|s.chars().rev()"
  - challenge: reverse
    kind: function
    source: "|s:&mut[_]|s.reverse()"
  - challenge: add
    kind: function
    flags: --edition=2024
    source: |-
      use std::ops::*;
      let f=|a,b,c:&mut _|*c=g(a,b);
      fn g<T:Add>(a:T,b:T)->T::Output{a+b}
