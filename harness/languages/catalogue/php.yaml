name: PHP
order: 6
core: true
extensions: [php]
tool:
  commands: [php]
  otherCommands: [php-cgi]
  version: [--version]
  locate: [-r, "echo PHP_BINARY;"]
  mounts: [/etc/php*]
  apt: [php-cli]
  conda: [php]
driver: php
functions: true
freeFlags: [-r, -R, -F, -n]
valueFlags: [-r, -R, -F]
nullWord: "null"
outOfMemory: Out of memory|Allowed memory size
editor:
  keywords: as break case do echo else elseif fn for foreach function if match print return switch use while
alternatives:
  - { flags: -R, has: '\$argn', lacks: '<\?' }
  - { flags: -F, has: '\$argn' }
selfTest: <?="ok";
functionTest: fn($n)=>$n*2
idioms:
  - source: <?=match(1){1=>"ok"};
    cause: match needs PHP 8.
