import { isIP } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import type { RedisOptions } from "bullmq";
import { InputError, messageOf } from "../../errors.ts";

export const QUEUE_NAME = "golf";

const FIRST_REPLY_MS = 5000;
const ESCAPES = "In a user name or password, write % as %25, # as %23, / as %2F and ? as %3F.";

function decoded(text: string): string | undefined {
  try {
    return decodeURIComponent(text) || undefined;
  } catch {
    throw new InputError(`--queue has a % that starts no escape. ${ESCAPES}`);
  }
}

function parsed(address: string): URL {
  const url = URL.canParse(address) ? new URL(address) : undefined;
  // An unescaped # or ? ends the host early, and leaves the real one behind it.
  const isWhole = url && !/@/.test(url.search + url.hash) && !url.searchParams.has("db");
  if (isWhole && url.hostname && /^rediss?:$/.test(url.protocol) && /^\/?\d*$/.test(url.pathname)) return url;
  throw new InputError(
    `--queue must be a Redis URL, such as redis://127.0.0.1:6379 or rediss://:password@host/0. ${ESCAPES}`,
  );
}

const refusesDatabase = (error: Error & { command?: { name: string } }) => error.command?.name === "select";

/** `label` leaves the password out, for messages. Once `isClosed` is true, a lost connection stays lost, so closing ends. */
export function redisAt(
  address: string,
  isClosed = () => false,
): { connection: RedisOptions; label: string } {
  const url = parsed(address);
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const connection = {
    host,
    port: Number(url.port || 6379),
    username: decoded(url.username),
    password: decoded(url.password),
    db: Number(url.pathname.slice(1)),
    // Node sends no server name unless told to, and hosted Redis is often routed by it.
    tls: url.protocol === "rediss:" ? { servername: isIP(host) ? undefined : host } : undefined,
    maxRetriesPerRequest: null,
    retryStrategy: (attempts: number) => (isClosed() ? null : Math.min(200 * attempts, 2000)),
    // The client would carry on in database 0, which may be another contest's.
    reconnectOnError: refusesDatabase,
  };
  return { connection, label: `${url.protocol}//${url.host}` };
}

/** Throws for a bad address, or a database that Redis refuses. A Redis that is away may come back, so that is no error. */
export async function requireUsableQueue(address: string): Promise<void> {
  const { connection, label } = redisAt(address);
  if (!connection.db) return;
  const { RedisConnection } = await import("bullmq");
  const trial = new RedisConnection({ ...connection, retryStrategy: () => null, reconnectOnError: null });
  let refusal: Error | undefined;
  trial.on("error", (error: Error) => {
    if (refusesDatabase(error)) refusal = error;
  });
  await Promise.race([trial.client.catch(() => {}), sleep(FIRST_REPLY_MS, undefined, { ref: false })]);
  await trial.close(true);
  if (refusal) {
    throw new InputError(
      `${label} refuses database ${connection.db} (${messageOf(refusal)}). End --queue with a number that it has.`,
    );
  }
}
