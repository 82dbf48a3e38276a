import { expect, test } from "vitest";
import { casesOf, judgeOn } from "../testing/judged.ts";
import { CHALLENGES } from "../testing/shapes/rearranged.ts";

test("a usual answer is reported as it would be under standard", async (context) => {
  const under = async (io, source) => {
    const { convention, failure } = await judgeOn(...CHALLENGES.minus, { io })(context, "js", source);
    return { convention, failure };
  };
  for (const source of ["(a,b,c)=>a*9-b*3-c", "(a,b,c)=>a+b+c"])
    expect(await under("flexible", source)).toEqual(await under("standard", source));
});

test("a report shows the arguments as the function got them", async (context) => {
  const report = await judgeOn(...CHALLENGES.repeat, { io: "flexible" })(
    context,
    "js",
    "(n,s)=>s.repeat(n%9)",
  );
  expect(report.failure).toMatchObject({ input: ["q", 12], received: { arguments: [12, "q"] } });
});

test("--order names an order that is not tried unasked", async (context) => {
  const cases = casesOf(
    (...all) => all.join(""),
    [
      [1, 2, 3, 4, 5],
      [6, 7, 8, 9, 0],
    ],
  );
  const five = judgeOn(Array(5).fill("int"), "string", cases, { io: "flexible" });
  const source = "(b,a,c,e,d)=>[a,b,c,d,e].join``";
  expect((await five(context, "js", source, { order: "2,1,3,5,4" })).verdict).toBe("pass");
  await expect(five(context, "js", source, { order: "1,1,3,5,4" })).rejects.toThrow(
    "No calling convention fits",
  );
});
