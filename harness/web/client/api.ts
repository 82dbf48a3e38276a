import type { SubmitReport } from "../../operations/submit.ts";
import { siteUrl } from "./dom.ts";
import { pause } from "./pause.ts";

const POLL_MS = 700;
const MAX_FAILED_POLLS = 30;

export class ApiError extends Error {
  constructor(
    message: string,
    /** 0 if the server was not reached. */
    readonly status: number,
    readonly retryAfterSeconds = 0,
  ) {
    super(message);
  }
}

/** A body makes it a POST. */
export async function request<Reply>(path: string, token?: string, body?: object): Promise<Reply> {
  const response = await fetch(siteUrl(`api/${path}`), {
    method: body ? "POST" : "GET",
    headers: {
      ...(body && { "Content-Type": "application/json" }),
      ...(token && { Authorization: `Bearer ${token}` }),
    },
    body: body && JSON.stringify(body),
  }).catch(() => {
    throw new ApiError("The server cannot be reached. Try again in a moment.", 0);
  });
  const reply = await response.json().catch(() => undefined);
  if (response.ok && reply) return reply;
  const message =
    reply?.error ?? `The server answered with status ${response.status}. Try again in a moment.`;
  throw new ApiError(message, response.status, Number(response.headers.get("Retry-After")) || 0);
}

/** Sends a solution and waits for its report, through a queue and even a restart of the server. */
export async function judge(
  route: "checks" | "submissions",
  token: string,
  solution: object,
  onQueued: () => void,
): Promise<SubmitReport> {
  let reply = await request<SubmitReport | { id: string }>(route, token, solution);
  for (let failures = 0; !("verdict" in reply); ) {
    onQueued();
    await pause(POLL_MS);
    try {
      reply = await request(`${route}/${encodeURIComponent(reply.id)}`, token);
      failures = 0;
    } catch (error) {
      const isPassing = error instanceof ApiError && [0, 429, 502, 504].includes(error.status);
      if (!isPassing || ++failures > MAX_FAILED_POLLS) throw error;
      await pause(1000 * Math.max(1, error.retryAfterSeconds));
    }
  }
  return reply;
}
