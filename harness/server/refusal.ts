import type { ContentfulStatusCode } from "hono/utils/http-status";

/** An error whose message is fit for a golfer's eyes. Any other goes to the log alone. */
export class Refusal extends Error {
  constructor(
    readonly status: ContentfulStatusCode,
    message: string,
    readonly retryAfterSeconds?: number,
  ) {
    super(message);
  }
}

/** It names nothing, so that a challenge which has not opened looks like one that does not exist. */
export const noSuchChallenge = () =>
  new Refusal(404, "No such challenge is open. List the challenges to see them.");
