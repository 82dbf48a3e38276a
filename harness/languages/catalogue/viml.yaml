name: Vim script
extensions: [vim]
aliases: [vimscript, vim script]
tool:
  commands: [vim]
  version: [--version]
  apt: [vim]
program:
  # The arguments pass through files, so they need no quoting.
  run: |-
    count=0
    for argument in {args}; do printf %s "$argument" >$((count += 1)); done
    : >buffer
    {tool} -u NONE -i NONE -N -n -es -V1 --cmd 'set encoding=utf-8 nofsync' \
      --cmd "let args = map(range(1, $count), {_, file -> join(readfile(file, 'b'), \"\\n\")})" \
      {flags} -S {source} -c 'qa!' buffer </dev/null >&2
    status=$?
    cat buffer && return $status
  inputs: [argv]
  startupMs: 6
outOfMemory: E342
editor:
  tokens:
    string: "'[^']*'?"
    keyword: (?:call?|el|else|en|endif|endfor?|endw|exe|for|fu|if|in|let|norm|put?|w|wh|while|x)\b
    variable: '[a-zA-Z_]\w*'
    number: \d+
starter:
  input: argv
  print: call append('$', '{text}')
  escapes: { "'": "''" }
  read: let {name} = args[{index}]
  program: |-
    {body}
    1delete
    write
  batch: |-
    for x in args
      {print}
    endfor
  note: The output is what the script writes to its buffer's file.
selfTest: call setline(1,'ok')|w
shapes:
  - { challenge: add, source: "0pu=args[0]+args[1]\nw" }
  - { challenge: add, source: "cal setline(1,eval(join(args,'+')))|x" }
  - { challenge: reverse, source: "for c in args[0]\n0pu=c\nendfo\n%j!\nw" }
