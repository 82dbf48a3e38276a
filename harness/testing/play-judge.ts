// Runs in a playable page. It judges any challenge of the export with the page's own judge, so that one start of Pyodide serves them all.
import { PageHost } from "../web/play/page/host.ts";
import { PageJudge } from "../web/play/page/judge.ts";
import { pageWorkers } from "../web/play/page/settings.ts";

const host = new PageHost(pageWorkers());
let current = { challenge: "", judge: undefined };

globalThis.judgeInPage = async (body) => {
  const { challenge } = body;
  if (challenge !== current.challenge)
    current = { challenge, judge: new PageJudge(challenge, pageWorkers(), host) };
  return JSON.stringify(await current.judge.judge(body, new AbortController().signal, {}));
};
