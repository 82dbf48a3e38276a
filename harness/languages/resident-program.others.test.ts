import { expect, test } from "vitest";
import { judge, makeContest } from "../testing/contest.ts";
import { lacksLanguage } from "../testing/tools.ts";

// Each adds two numbers, and is wrong if it finds what an earlier case left.
test.for([
  ["clojure", "clj", "(defonce n(atom -1))(pr(+(read)(read)(swap! n inc)))"],
  ["racket", "rkt", "(define n(+ 1(namespace-variable-value'n #t(λ()-1))))(+(read)(read)n)"],
  ["erlang", "erl", 'main(_)->undefined=put(n,1),{_,[A,B]}=io:fread("","~d~d"),io:write(A+B).'],
  ["elixir", "exs", 'nil=Process.put :n,1\n{_,l}=:io.fread ~c"",~c"~d~d"\nIO.puts Enum.sum l'],
])(
  "a program in %s starts afresh, though its cases share a process",
  async ([id, extension, source], { skip }) => {
    skip((await lacksLanguage(id)) === true);
    const { verdict, failure } = await judge(makeContest(), "add", extension, source, { lang: id });
    expect({ verdict, failure }).toEqual({ verdict: "pass" });
  },
);
