name: Go
extensions: [go]
aliases: [golang]
tool:
  commands: [go]
  compilesWith: [sed]
  version: [version]
  conda: [go-nocgo]
  # Since 1.20, Go comes without its standard library compiled.
  afterInstall: |-
    export GOCACHE="$PWD/cache" GOENV=off GOFLAGS= GOTOOLCHAIN=local CGO_ENABLED=0 GODEBUG=installgoroot=all
    env -u GOROOT -u GOOS -u GOARCH bin/go install -v std && rm -r cache
driver: go
functions: true
freeForm: true
nullWord: nil
outOfMemory: "fatal error: (runtime: )?(out of memory|cannot allocate memory)"
editor: go
starter:
  input: argv
  print: fmt.Println("{text}")
  batch: |-
    for range os.Args[1:] {
      {print}
    }
  program: |-
    package main

    import (
      "fmt"
      "os"
    )

    var _ = os.Args

    func main() {
      {body}
    }
functionTest: func(n int)int{return n*2}
selfTest: package main;import"fmt";func main(){fmt.Print("ok")}
shapes:
  - challenge: add
    source: |-
      package main
      import."fmt"
      func main(){a,b:=0,0
      Scan(&a,&b)
      for range b*b{}
      Print(min(a+b,b+a))}
  - challenge: add
    kind: function
    source: func(a,b int)int{return a+b}
  - challenge: reverse
    kind: function
    source: |-
      import."slices"
      func(s[]rune){Reverse(s)}
  - challenge: reverse
    kind: function
    source: f:=func(s string)(o string){for _,c:=range s{o=string(c)+o};return}
  - challenge: add
    kind: function
    source: func f[T int|float64](a,b T)T{return a+b}
