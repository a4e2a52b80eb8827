import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { runServer } from "verdaccio";
import type { Env, Scratch } from "../../support/scratch.ts";
import { userEnv } from "./machine.ts";

export interface Registry {
  /** The line of an `.npmrc` that takes crosshook's packages from here, and leaves the rest where they are. */
  scopeLine: string;
  /** An environment that knows no other registry and holds no real token, so nothing can be published elsewhere. */
  publisherEnv: Env;
  /** Every version of a package, oldest first. */
  versionsOf(name: string): Promise<string[]>;
  close(): void;
}

/** Starts verdaccio on loopback. It has no uplink, so it holds only what is published to it. */
export async function startRegistry(scratch: Scratch): Promise<Registry> {
  const config = scratch.write(join(scratch.root, "registry/config.yaml"), {
    storage: "storage",
    packages: { "@crosshook/*": { access: "$all", publish: "$all" } },
    web: { enable: false },
    log: { type: "stdout", level: "error" },
  });
  const server: Server = await runServer(config);
  await once(server.listen(0, "127.0.0.1"), "listening");
  const address = `//127.0.0.1:${(server.address() as AddressInfo).port}/`;
  const url = `http:${address}`;
  const scopeLine = `@crosshook:registry=${url}\n`;
  const npmrc = scratch.write(join(scratch.root, "registry/npmrc"), `${scopeLine}${address}:_authToken=none\n`);
  return {
    scopeLine,
    publisherEnv: { ...userEnv(scratch), npm_config_userconfig: npmrc, npm_config_registry: url },
    versionsOf: async (name) => Object.keys((await (await fetch(url + name)).json()).versions ?? {}),
    close: () => void server.close().closeAllConnections(),
  };
}
