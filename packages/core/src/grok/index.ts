import type { Adapter } from "../adapter.ts";
import { grokAgent } from "./agent.ts";
import { read, reconcile } from "./answer.ts";
import { embedding } from "./embedding.ts";
import { parseGrokHooks } from "./entries.ts";
import { invoke } from "./invoke.ts";
import { present, presentOwn } from "./payload.ts";
import { discoverGrok } from "./sources.ts";

export interface GrokOptions {
  /** Cuts a tool's input and result at 128 KiB, as Grok does. That lets padding slip past a guard. */
  truncate?: boolean;
}

/** Grok's format, with options. */
export function createGrok({ truncate = false }: GrokOptions = {}): Adapter {
  return {
    contract: 1,
    ...grokAgent,
    discover: discoverGrok,
    parse: parseGrokHooks,
    dialect: {
      serial: () => true,
      stopsAtRefusal: (event) => event === "PreToolUse" || event === "UserPromptSubmit",
      limits: { denial: 256, feedback: 10_000, context: 10_000, replacement: 65_536 },
      stopLimit: () => 8,
      present: (context, action) => present(context, action, truncate),
      presentOwn,
      invoke,
      read,
      reconcile,
    },
    embedding,
    manage: async () => (await import("./manage/index.ts")).management,
  };
}

/** Grok's format. */
export const grok: Adapter = createGrok();
