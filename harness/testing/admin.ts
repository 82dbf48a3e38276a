import { openContest } from "../contest/contest.ts";
import { issueOrganiserToken } from "../operations/organiser/tokens.ts";
import { makeContest } from "./contest.ts";
import { startServer } from "./server.ts";

/** Gives a function that asks /api/admin/ as the organiser. A body makes it a POST. */
export async function organiserOf(root, server) {
  const { token } = await issueOrganiserToken(openContest(root));
  return (action, body = undefined) => server.request(`/api/admin/${action}`, { token, body });
}

export const FUTURE = "2999-01-01T00:00:00Z";

/** A contest under way, with its organiser and one golfer's token. */
export async function night(files = {}) {
  const root = makeContest({ "contest.json": { closes: FUTURE, finalCases: 100 }, ...files });
  const server = await startServer(root);
  return { root, server, admin: await organiserOf(root, server), ada: await server.join("ada") };
}
