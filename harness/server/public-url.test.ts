import { expect, test } from "vitest";
import { publicAddresses } from "./addresses.ts";

test.for([
  ["https://golf.example.org/", "https://golf.example.org"],
  ["https://example.org/golf/", "https://example.org/golf"],
  ["http://0.0.0.0:9000", "http://localhost:9000"],
  ["http://[::]:9000", "http://localhost:9000"],
])("--public-url %s gives links to %s", ([given, url]) => {
  expect(publicAddresses(given)).toEqual({ url, ownUrl: url, addresses: [] });
});

test.for(["", "golf.example.org", "localhost:8080", "http://a:b@host", "http://host/#x"])(
  "--public-url '%s' is refused",
  (given) => expect(() => publicAddresses(given)).toThrow("plain address"),
);
