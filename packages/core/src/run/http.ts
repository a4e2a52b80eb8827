import { lookup as systemLookup } from "node:dns/promises";
import { BlockList, isIP, type LookupFunction } from "node:net";
import { Agent, request } from "undici";
import type { HttpInvocation } from "../contract/dialect.ts";
import { describeLimit, LIMITS } from "../limits.ts";
import type { Ending } from "./ending.ts";
import type { Resolver } from "./runtime.ts";

const resolveWithSystem: Resolver = async (hostname) =>
  (await systemLookup(hostname, { all: true })).map(({ address }) => address);

const familyOf = (address: string) => (isIP(address) === 6 ? "ipv6" : "ipv4");

/** Returns a check that throws for a refused address. A `BlockList` covers the IPv4-mapped forms too. */
function addressCheck(ranges: readonly string[]): (address: string) => void {
  const refused = new BlockList();
  for (const range of ranges) {
    const [network = "", prefix] = range.split("/");
    refused.addSubnet(network, Number(prefix), familyOf(network));
  }
  return (address) => {
    if (refused.check(address, familyOf(address))) throw new Error(`its format forbids the private address ${address}`);
  };
}

/** Posts a payload. The addresses that are checked are the ones connected to, so a name cannot change in between. */
export async function post(
  { url, headers, refusedRanges = [] }: HttpInvocation,
  body: string,
  signal: AbortSignal,
  resolve: Resolver = resolveWithSystem,
): Promise<Ending> {
  const check = addressCheck(refusedRanges);
  const literal = new URL(url).hostname.replace(/^\[|\]$/g, "");
  if (isIP(literal)) check(literal);
  const lookup: LookupFunction = (hostname, _options, done) => {
    resolve(hostname)
      .then((addresses) => {
        if (addresses.length === 0) throw new Error(`${hostname} has no address`);
        addresses.forEach(check);
        return addresses.map((address) => ({ address, family: isIP(address) }));
      })
      .then(
        (found) => done(null, found),
        (error) => done(error, []),
      );
  };
  // The hook's own timeout is the one that counts.
  const dispatcher = new Agent({
    connect: { lookup, autoSelectFamily: true, timeout: 0, signal },
    headersTimeout: 0,
    bodyTimeout: 0,
  });
  try {
    const own = Object.entries(headers ?? {}).map(([name, value]) => [name.toLowerCase(), value]);
    const allHeaders = { "content-type": "application/json", ...Object.fromEntries(own) };
    const response = await request(url, { method: "POST", headers: allHeaders, body, signal, dispatcher });
    const chunks: Buffer[] = [];
    let size = 0;
    for await (const chunk of response.body) {
      size += chunk.length;
      if (size > LIMITS.output)
        return { type: "failed", why: `its response is larger than ${describeLimit("output")}` };
      chunks.push(chunk);
    }
    return { type: "response", status: response.statusCode, body: Buffer.concat(chunks).toString() };
  } finally {
    await dispatcher.destroy();
  }
}
