import {
  type BridgeCall,
  bridgedHost,
  type Declaration,
  type Hook,
  type HookSet,
  type JsonObject,
  PLACEHOLDER_MATCHER,
  standInReply,
} from "@crosshook/core";
import { entryLine, type Locator, quoteForAgent } from "@crosshook/core/adapter";
import { builtInAdapters } from "../../engine/adapters.ts";
import { targetOf } from "../describe.ts";
import type { Agent } from "./agents.ts";

/** A day. The bridge ends each hook at its own timeout, and an agent that cut it short would let the action through. */
const TIMEOUT_S = 86_400;

/** An item that belongs in an event's list. */
export interface Wanted {
  event: string;
  entry: JsonObject;
  isPlaceholder?: boolean;
}

/** Whose file gets the entries. */
export type Target = { project: string } | { project?: undefined; node: string; script: string };

/** Stored format: these words mark an entry as exclusive. */
export const REFUSED: string = "so this is refused";

export const refusesWhenMissing = ({ handler }: Declaration): boolean => targetOf(handler).includes(REFUSED);

function missingMessage(format: string, target: Target, refuses: boolean): string {
  const effect = refuses
    ? `${REFUSED}: hooks that guard it cannot run`
    : "so hooks written for other agents are not running";
  const remedy = `Run: npm install --global @crosshook/cli${target.project ? "" : ` && crosshook install ${format}`}`;
  return `crosshook was not found, ${effect}. ${remedy}`;
}

/** Without its adapter crosshook cannot word a refusal, so an entry that needs an outside one carries its own. */
export function refusalWords(agent: Agent, call: BridgeCall, alsoNeeded: readonly string[] = []): string[] {
  const isBuiltIn = (name: string) => builtInAdapters.some(({ format }) => format === name);
  if (!call.refuses || [agent.adapter.format, ...alsoNeeded].every(isBuiltIn)) return [];
  const message = "This is refused, as an adapter that its guards need did not load. To see why, run: crosshook list";
  return ["--refusal", quoteForAgent(JSON.stringify(standInReply(agent.installer, message, call)))];
}

/** The entries that call the bridge, one for each event that can be bridged. */
export function bridgeEntries(agent: Agent, target: Target, exclusive: boolean): Wanted[] {
  const { adapter, installer } = agent;
  const { projectFolder } = installer;
  const locator: Locator = target.project === undefined ? target : { project: projectFolder };
  return Object.entries(installer.events)
    .filter(([, { covered }]) => !covered)
    .map(([event, { gate = false }]) => {
      const call: BridgeCall = { event, refuses: exclusive && gate, timeoutS: TIMEOUT_S };
      const missing = standInReply(installer, missingMessage(adapter.format, target, call.refuses), call);
      const words = [
        ...["run", "--host", quoteForAgent(adapter.format)],
        ...(target.project ? ["--project", projectFolder] : []),
        ...(installer.namesEvent ? ["--event", quoteForAgent(event)] : []),
        ...refusalWords(agent, call),
      ];
      return { event, entry: installer.entry(entryLine(locator, words, missing), call) };
    });
}

/** Whether the bridge is in the user's file, or a project's, and exclusive there. */
export function isExclusive({ adapter, installer }: Agent, set: HookSet, project: string | undefined): boolean {
  const file = installer.file(set.context, project).value;
  return set.ownEntries.some(
    (entry) => entry.source.file === file && bridgedHost(entry) === adapter.format && refusesWhenMissing(entry),
  );
}

/** The placeholders for some hooks. */
export function placeholdersFor(hooks: readonly Hook[], { installer }: Agent, { context }: HookSet): Wanted[] {
  return hooks.flatMap((hook) => {
    const placeholder = installer.imports?.placeholder?.(hook, PLACEHOLDER_MATCHER, context);
    return placeholder ? { ...placeholder, isPlaceholder: true } : [];
  });
}

/** The hooks whose commands may stand in a file: the user's in the user's, and in a project's only what it commits. */
export function hooksOfScope({ hooks }: HookSet, project: string | undefined): Hook[] {
  const scope = project ? "project" : "user";
  return hooks.filter(({ source, wrappedIn }) => source.scope === scope && source.project === project && !wrappedIn);
}

/** The originals of the hooks that were migrated into a file. They need their placeholders with or without the bridge. */
export function migratedInto(file: string, { hooks }: HookSet): Hook[] {
  return hooks.flatMap((hook) => {
    const { source } = hook;
    return source.file === file && source.migratedFrom
      ? { ...hook, source: { ...source, file: source.migratedFrom } }
      : [];
  });
}
