import { claude } from "@crosshook/compat-claude";
import { codex } from "@crosshook/compat-codex";
import { cursor } from "@crosshook/compat-cursor";
import { gemini } from "@crosshook/compat-gemini";
import { type Adapter, CrosshookError, grok } from "@crosshook/core";
import { isUnloaded } from "./unloaded.ts";

/** The formats that load by default, in the order in which their answers merge. */
export const builtInAdapters: readonly Adapter[] = [grok, claude, cursor, codex, gemini];

export function adapterNamed(format: string, adapters: readonly Adapter[]): Adapter {
  const adapter = adapters.find((candidate) => candidate.format === format);
  if (adapter) return adapter;
  const known = adapters.flatMap((candidate) => (isUnloaded(candidate) ? [] : candidate.format)).join(", ");
  const causes = adapters.filter(isUnloaded).map(({ problem }) => problem.message);
  const remedy = causes.length > 0 ? causes.join(" ") : `Use one of: ${known}. Any other needs its adapter loaded.`;
  throw new CrosshookError(`There is no agent or format called ${JSON.stringify(format)}. ${remedy}`);
}
