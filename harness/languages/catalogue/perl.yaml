name: Perl
order: 5
core: true
extensions: [pl]
aliases: [perl5]
tool:
  commands: [perl]
  version: [-e, 'printf "%vd", $^V']
  locate: [-e, print $^X]
  apt: [perl]
  conda: [perl]
driver: perl
functions: true
freeFlags: [-p, -n, -l, -a, -F, -E, "-0", "-00", "-0777", -M5.010, -M5.01, -M5.10.0, -Mv5.10, -Mv5.10.0]
valueFlags: [-F, -E]
nullWord: undef
outOfMemory: Out of memory
editor: perl
alternatives:
  - { flags: -E, has: '\bsay\b' }
  - { flags: -pa, has: '@F|\$#?F\b', lacks: 'print|\bsay\b' }
  - { flags: -p, lacks: 'print|\b(say|sub)\b' }
  - { flags: -pl, lacks: 'print|\b(say|sub)\b' }
  - { flags: -nlaE, has: 'print|\bsay\b', lacks: '<>|STDIN|ARGV|\bsub\b' }
selfTest: print"ok"
functionTest: sub{2*pop}
