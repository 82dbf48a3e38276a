import type { RedisOptions } from "bullmq";
import { InputError } from "../../errors.ts";

export const QUEUE_NAME = "golf";

/** `label` leaves the password out, for messages. */
export function redisAt(address: string): { connection: RedisOptions; label: string } {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  if (!url?.hostname || !/^rediss?:$/.test(url.protocol) || !/^\/?\d*$/.test(url.pathname))
    throw new InputError(
      "--queue must be a Redis URL, such as redis://127.0.0.1:6379 or rediss://:password@host/0.",
    );
  const connection = {
    host: url.hostname.replace(/^\[|\]$/g, ""),
    port: Number(url.port || 6379),
    username: decodeURIComponent(url.username) || undefined,
    password: decodeURIComponent(url.password) || undefined,
    db: Number(url.pathname.slice(1)),
    tls: url.protocol === "rediss:" ? {} : undefined,
    maxRetriesPerRequest: null,
    retryStrategy: (attempts: number) => Math.min(200 * attempts, 2000),
  };
  return { connection, label: `${url.protocol}//${url.host}` };
}
