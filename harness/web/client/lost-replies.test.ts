import { expect, test } from "vitest";
import { night } from "../../testing/admin.ts";
import { lacksBrowser, signIn, startBrowser, typeSource } from "../../testing/browser.ts";
import { eventually, startServer } from "../../testing/server.ts";

/** It takes a few seconds to load, and then is quick. */
const slow = (mark) =>
  `Atomics.wait(new Int32Array(new SharedArrayBuffer(4)),0,0,1500);f=(a,b)=>a+b//${mark}`;

test.skipIf(lacksBrowser)(
  "a submission gets its verdict through a cut network, a reload and a killed server",
  async () => {
    const { root, server, ada } = await night();
    const page = await (await startBrowser()).visit(`${server.url}/challenges/add/index.html`);
    await signIn(page, ada);
    const own = async (path) => (await server.request(`/api/me/${path}`, { token: ada })).json;
    const verdict = () => page.locator("[data-verdict=pass]:not([data-outdated])").waitFor();
    async function submitSlowly(mark) {
      await typeSource(page, slow(mark));
      await page.locator("#submit").click();
      return (await eventually(async () => (await own("messages")).waiting[0])).submitted;
    }

    await page.route("**/api/submissions", (route) => route.fetch().then(() => route.abort()));
    const times = [await submitSlowly("cut")];
    await page.locator("#result").getByText("Sending… The server cannot be reached").waitFor();
    await page.unrouteAll({ behavior: "ignoreErrors" });
    await verdict();

    times.push(await submitSlowly("re"));
    await page.reload();
    await verdict();

    times.push(await submitSlowly("k"));
    await server.stop("SIGKILL");
    await page.locator("#result").getByText("The server cannot be reached").waitFor();
    await startServer(root, ["--port", new URL(server.url).port]);
    await verdict();

    expect((await own("submissions")).map(({ submitted }) => submitted)).toEqual(times);
    await page.reload();
    await page.getByText("Playing as ada").waitFor();
    expect(await page.locator("#result").innerText()).toBe("");
  },
);
