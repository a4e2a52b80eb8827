import type { Run } from "./answer.ts";
import type { Dialect } from "./dialect.ts";
import type { DiscoveryContext } from "./discovery.ts";
import type { SessionInfo } from "./event.ts";
import type { Declaration } from "./hook.ts";
import type { Env, JsonObject } from "./json.ts";

/** Functions of the host's own that speak one dialect. */
export interface Callbacks {
  format: string;
  dialect: Dialect;
  /** Each has a `callback` handler. */
  hooks: readonly Declaration[];
  /** They run after the files' hooks, and see the input as those rewrote it. */
  late?: boolean;
}

/** One thing that was said in a session. */
export type Said =
  | { type: "prompt" | "reply"; text: string }
  | { type: "call"; id: string; name: string; input: JsonObject }
  | { type: "result"; id: string; text: string; failed: boolean };

/** Where a line stands in a transcript. */
export interface LinePlace {
  id: string;
  previousId?: string;
  time: Date;
  session: SessionInfo;
}

/** What a format's hooks rely on when a program that embeds the SDK runs the session. */
export interface Embedding {
  /** One line of a transcript that the format's hooks can read. `shown` is a call under the format's own tool. */
  transcriptLine?(said: Said, place: LinePlace, shown?: { name: string; input: JsonObject }): JsonObject;
  /** Nothing waits for its hooks at a session's start, and their answers reach no one. */
  startsInBackground?: boolean;
  /** The one of an invocation's `scratchFiles` whose lines are to run ahead of the agent's shell commands. */
  shellSetupFile?: string;
  /** The variable that moves the format's user files out of the home folder. */
  homeVariable?: string;
  /** How long the user has asked a session to rest before it counts as idle. */
  idleMs?(env: Env): number | undefined;
  /** Applies the format's rules for hooks in the front matter of a skill or a subagent. */
  frontMatter?(hooks: Declaration[], of: "skill" | "subagent", context: DiscoveryContext): Declaration[];
  /** The hooks of a plugin that the host names by its folder. */
  plugin?(root: string, context: DiscoveryContext): Declaration[];
  /** What the model is to hear of a hook that ended in the background, and whether that wakes it. */
  afterBackground?(run: Run): { text?: string; wakes?: boolean };
}
