import type { Dialect } from "./dialect.ts";
import type { Discovery, DiscoveryContext } from "./discovery.ts";
import type { Embedding } from "./embedding.ts";
import type { Declaration, Document, Source } from "./hook.ts";
import type { Host } from "./host.ts";
import type { JsonObject, JsonPath } from "./json.ts";
import type { Management } from "./management.ts";

/** The translator for one format. It starts nothing, writes nothing, and reads only through what it is handed. */
export interface Adapter {
  /** The version of this contract. Write it as a literal. */
  contract: 1;
  /** A lower-case word: what `--host` takes. */
  format: string;
  /** The agent's name, for people. */
  title: string;
  /** Finds the format's hooks in the places that its agent reads. */
  discover(context: DiscoveryContext): Discovery;
  /** Reads the hooks of one document. `at` leads to the table of events, which is `["hooks"]` by default. */
  parse(document: Document, source: Source, context: DiscoveryContext, at?: JsonPath): Declaration[];
  /** The item of an event's list that declares one handler. The default is a group, `{ matcher, hooks: [handler] }`. */
  listItem?(handler: JsonObject, matcher?: string): JsonObject;
  dialect: Dialect;
  host: Host;
  embedding?: Embedding;
  /** Loads what only the management commands need. Use a dynamic import, so that an event does not pay for it. */
  manage?(): Promise<Management>;
}

/** The part of an adapter that talks to its agent. It is all that a program needs if it loads no hook file. */
export type Agent = Pick<Adapter, "format" | "title" | "host">;
