import { between, namesOf, pairs, quotedWithout, type Skeleton, writtenAs } from "../../starters/skeleton.ts";

const string = quotedWithout(/#(?=[{$@])/g);

export const skeleton: Skeleton = {
  functions: {
    literal: writtenAs({ null: "nil", string, list: between("[", "]"), map: pairs("{", " => ", "}") }),
    define: ({ name, params, result }) => `def ${name}(${namesOf(params)})\n  ${result}\nend`,
  },
  programs: {
    input: "argv",
    print: (text) => `puts ${string(text)}`,
    printNumber: "puts 0",
    batch: (print) => `ARGV.each { |a| ${print} }`,
  },
};
