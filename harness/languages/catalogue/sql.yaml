name: SQL (SQLite)
extensions: [sql]
aliases: [sqlite, sqlite3]
tool:
  commands: [sqlite3]
  version: [--version]
  apt: [sqlite3]
program:
  # The arguments pass through files, so they need no quoting. Control characters mark columns, rows and NULL.
  run: |-
    count=0
    for argument in {args}; do printf %s "$argument" >$((count += 1)); done
    {
      {tool} -batch -bail -ascii -nullvalue "$(printf '\035')" {flags} :memory: \
        "CREATE TABLE argv(arg TEXT);
        INSERT INTO argv SELECT ifnull(CAST(readfile(value) AS TEXT), '') FROM generate_series(1, $count)" \
        ".read '"{source}"'"
      echo $? >status
    } | tr '\036\n' '\n\036' | LC_ALL=C cut -d "$(printf '\037')" -f 1 | grep -avx "$(printf '\035')" | tr '\036' '\n'
    read status <status && return $status
  inputs: [argv]
  startupMs: 8
freeForm: true
outOfMemory: out of memory
editor: sqlite
starter:
  input: argv
  print: SELECT '{text}'
  escapes: { "'": "''" }
  batch: "{print} FROM argv"
  note: The table argv has a row for each argument, in its column arg. The first column of each result is printed.
selfTest: SELECT'ok'
shapes:
  - { challenge: add, source: "SELECT sum(arg)FROM argv" }
  - { challenge: add, source: "select a.arg+b.arg,0 from argv a,argv b where a.rowid<b.rowid;" }
  - challenge: reverse
    source: WITH t(s,r)AS(SELECT arg,''FROM argv UNION SELECT substr(s,2),substr(s,1,1)||r FROM t)SELECT iif(s='',r,NULL)FROM t
