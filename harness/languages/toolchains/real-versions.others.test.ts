import { realpathSync } from "node:fs";
import { dirname } from "node:path";
import { expect, test } from "vitest";
import { install, openContest } from "../../index.ts";
import { golf } from "../../testing/command.ts";
import { judge, makeContest, tempFolder } from "../../testing/contest.ts";
import { lacksVersion } from "../../testing/toolchains.ts";
import { findToolchain } from "./toolchain.ts";

async function contestWith(toolchains) {
  const root = makeContest({ "contest.json": { toolchains } });
  const { languages } = await install(openContest(root), [], { missing: true });
  expect(languages[0].problem).toBeUndefined();
  return root;
}

test.skipIf(await lacksVersion("java", "25"))(
  "Java 25 needs no class, and each case reads its own input",
  async () => {
    const root = await contestWith({ java: "25" });
    const sources = [
      ["add", "void main(){IO.print(new Long(IO.readln())+new Long(IO.readln()));}"],
      ["add", "class A{long n;void main(String[]a){for(var s:a)n+=new Long(s);IO.print(n);}}"],
    ];
    for (const [challenge, source] of sources) {
      const { failure, verdict } = await judge(root, challenge, "java", source);
      expect({ failure, verdict }).toEqual({ verdict: "pass" });
    }
  },
);

test.skipIf(await lacksVersion("ruby", "2.6"))(
  "Ruby 2.6 runs functions, and doctor objects unless it is pinned",
  async () => {
    const root = await contestWith({ ruby: "2.6" });
    expect((await judge(root, "add", "rb", "F=->a,b{a+b};0")).verdict).toBe("pass");
    expect((await golf(root, ["doctor", "ruby"])).status).toBe(0);
    const { executable } = await findToolchain(openContest(root).languages.find(({ id }) => id === "ruby"));
    const env = {
      PATH: `${dirname(realpathSync(executable))}:${process.env.PATH}`,
      GOLF_TOOLCHAINS: tempFolder(),
    };
    expect(await golf(tempFolder(), ["doctor", "ruby"], { env })).toMatchObject({
      status: 1,
      stdout: expect.stringMatching(/broken.*need Ruby 2\.7\. Install another with: golf install ruby/),
    });
  },
);
