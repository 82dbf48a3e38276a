name: Dart
extensions: [dart]
tool:
  commands: [dart]
  version: [--version]
  conda: [dart-sdk]
program:
  compile: "{tool} compile aot-snapshot --verbosity error {flags} -o built {source}"
  run: '"$(dirname {tool})"/dartaotruntime {built} {args}'
  startupMs: 6
freeForm: true
outOfMemory: Out of Memory|Exhausted heap space
editor: dart
starter:
  input: argv
  print: print("{text}");
  escapes: { '\': '\\', '"': '\"', "$": '\$' }
  read: var {name} = args[{index}];
  program: |-
    main(args) {
      {body}
    }
  batch: for (var x in args) {print}
selfTest: main()=>print("ok");
shapes:
  - { challenge: add, source: "main(a)=>print(int.parse(a[0])+int.parse(a[1]));" }
  - { challenge: reverse, source: "main(a){for(var s in a)print(s.split('').reversed.join());}" }
  - { challenge: reverse, source: "import'dart:io';main(){var s=stdin.readLineSync()!;for(var i=s.length;i>0;)stdout.write(s[--i]);}" }
