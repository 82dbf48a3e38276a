import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { InputError } from "../errors.ts";

const EVERY_INTERFACE = ["0.0.0.0", "::"];

const urlOf = (host: string, port: number) => `http://${host.includes(":") ? `[${host}]` : host}:${port}`;

/** The addresses of a server that was asked to listen on `host`. `ownUrl` is one that a browser on this machine opens. */
export function addressesOf(host: string, { address, port }: AddressInfo, interfaces = networkInterfaces) {
  const url = urlOf(host, port);
  if (!EVERY_INTERFACE.includes(address)) return { url, ownUrl: url, addresses: [] };
  const addresses = Object.values(interfaces())
    .flatMap((each) => each ?? [])
    // A link-local address needs a zone, which browsers refuse.
    .filter(
      ({ internal, family, scopeid }) => !internal && (family === "IPv4" || (address === "::" && !scopeid)),
    )
    .map((each) => urlOf(each.address, port));
  return { url, ownUrl: urlOf("localhost", port), addresses };
}

/** The same for a server that is reached at another address. Its own interfaces are then of no use to anyone. */
export function publicAddresses(given: string): ReturnType<typeof addressesOf> {
  const parsed = URL.canParse(given) ? new URL(given) : undefined;
  if (!parsed || !/^https?:$/.test(parsed.protocol) || parsed.href !== parsed.origin + parsed.pathname)
    throw new InputError("--public-url must be a plain address, such as https://golf.example.org.");
  if (EVERY_INTERFACE.includes(parsed.hostname.replace(/^\[|\]$/g, ""))) parsed.hostname = "localhost";
  const url = parsed.href.replace(/\/+$/, "");
  return { url, ownUrl: url, addresses: [] };
}
