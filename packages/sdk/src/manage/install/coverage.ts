import {
  bridgedHost,
  type Declaration,
  type DiscoverOptions,
  discover,
  type Hook,
  type HookSet,
  type Problem,
} from "@crosshook/core";
import { lookUp } from "@crosshook/core/adapter";
import { describeHook, type HookRow } from "../describe.ts";
import { sparing } from "../sparing.ts";
import { type Agent, agentNamed, agentsOf } from "./agents.ts";

/**
 * What becomes of a hook under an agent: the agent runs it as its own (`native`), the bridge runs it (`bridged`), the
 * agent's own import runs it with the wrong payload (`imported`), both do (`twice`), it waits for `crosshook trust`
 * (`untrusted`), it has been switched `off`, it lacks the bridge (`unbridged`), or it `cannot` run there.
 */
export type Fate = "native" | "bridged" | "imported" | "twice" | "untrusted" | "off" | "unbridged" | "cannot";

export interface HookFate {
  hook: HookRow;
  fate: Fate;
  /** The cause and the remedy, or for a hook that runs, what it loses. Whole sentences. */
  why?: string;
}

/** What runs under one agent, in one place. */
export interface Coverage {
  host: string;
  title: string;
  /** The files whose entries call the bridge, and that the agent loads. */
  bridges: { scope: "user" | "project"; file: string }[];
  hooks: HookFate[];
  /** Why entries that call the bridge do not run, and what guards other agents without being a hook. */
  problems: Problem[];
}

export interface CoverageOptions extends Omit<DiscoverOptions, "host" | "importsOf" | "trust"> {
  host: string;
}

const sentence = (text = "") => `${text.charAt(0).toUpperCase()}${text.slice(1)}.`;

/** Why the agent would not run an entry that calls the bridge. */
function whyIdle(entry: Declaration, { switches, place }: HookSet, { installer }: Agent): string | undefined {
  const { project, enforced } = entry.source;
  if (switches.managedOnly && !enforced) return `${switches.managedOnly} allows managed hooks only`;
  if (switches.disabled.has(entry.name)) return "it is listed in disabled-hooks";
  if (installer.sharesTrust && place.folders.some(({ path, trusted }) => path === project && !trusted))
    return `${project} is not trusted; run "crosshook trust" there`;
  return entry.inactive?.why ?? entry.ignoredByAgent;
}

/** Returns a judge of the hooks under an agent, given the entries that call the bridge there and whether it skips any. */
function judge(agent: Agent, agents: readonly Agent[], set: HookSet, entries: readonly Declaration[], skips: boolean) {
  const { format, title } = agent.adapter;
  const { events, imports } = agent.installer;
  const own = [...set.hooks, ...set.ownEntries].filter((entry) => entry.format === format);
  const importOf = imports?.running(set.context, own);

  function byBridge(hook: Hook): Omit<HookFate, "hook"> {
    if (hook.handler.type !== "command" && hook.handler.type !== "http") {
      const effect = hook.failClosed ? " It fails closed, so you are asked in its place." : "";
      return { fate: "cannot", why: `A ${hook.handler.type} hook needs its own agent's model or servers.${effect}` };
    }
    const table = agents.find(({ adapter }) => adapter.format === hook.format)?.installer.events;
    const stands = table && (lookUp(table, hook.event)?.stands ?? []);
    const raised = Object.entries(events).filter(
      ([, event]) => !event.covered && event.stands.some((name) => stands?.includes(name) ?? true),
    );
    if (raised.length === 0) return { fate: "cannot", why: `${title} has no event like ${hook.event}.` };
    const reaching = entries.filter(({ source }) => !source.project || source.project === hook.source.project);
    const [, event] = raised.find(([name]) => reaching.some((entry) => entry.event === name)) ?? [];
    if (event) return { fate: "bridged", why: stands && event.loses && sentence(event.loses) };
    if (skips) return { fate: "unbridged", why: `${title} skips the bridge's entries for now; a warning says why.` };
    return { fate: "unbridged", why: `No entry calls the bridge for it. Run "crosshook install ${format}".` };
  }

  return (hook: Hook): Omit<HookFate, "hook"> => {
    if (hook.format === format && !hook.imported) {
      if (hook.ignoredByAgent) return { fate: "cannot", why: sentence(hook.ignoredByAgent) };
      // The agent keeps its own trust, unless the store is its own.
      if (hook.state === "active" || (hook.state === "untrusted" && !agent.installer.sharesTrust))
        return { fate: "native" };
    }
    if (hook.state === "untrusted" && !agent.installer.sharesTrust && importOf?.(hook)) {
      const caveat = `Until then ${title} imports it, with its own payload, if it trusts the folder.`;
      return { fate: "untrusted", why: `${sentence(hook.why)} ${caveat}` };
    }
    if (hook.state !== "active")
      return { fate: hook.state === "untrusted" ? "untrusted" : "off", why: sentence(hook.why) };
    const bridged: Omit<HookFate, "hook"> = hook.carriedBy?.includes(format) ? { fate: "native" } : byBridge(hook);
    const remedy = !hook.wrappedIn && importOf?.(hook);
    if (!remedy) return bridged;
    if (bridged.fate === "bridged" || bridged.fate === "native")
      return { fate: "twice", why: `${title} also imports it. ${remedy}` };
    return { fate: "imported", why: `${title} imports it, but hands it its own payload. ${bridged.why}` };
  };
}

/** Works out which hooks run under an agent and how, which cannot and why, and which would run twice. */
export async function coverageUnder(options: CoverageOptions): Promise<Coverage> {
  const agents = await agentsOf(options.adapters);
  const agent = agentNamed(options.host, agents, options.adapters);
  const { format, title } = agent.adapter;
  const stored = discover({ ...options, host: format });
  const problems = new Map<string, Problem>();
  const entries = stored.ownEntries.filter((entry) => {
    if (entry.format !== format || bridgedHost(entry) !== format) return false;
    const why = whyIdle(entry, stored, agent);
    const { file } = entry.source;
    const message = `${title} does not run the bridge from this file: ${why}.`;
    if (why) problems.set(file + why, { severity: "warning", file, message });
    return !why;
  });
  // A project's entry implies trust in the folder that holds it.
  const implied = new Set(entries.flatMap(({ source }) => source.project ?? []));
  const trust = (folder: string, isStored: () => boolean) => implied.has(folder) || isStored();
  const set = implied.size > 0 ? discover({ ...options, host: format, trust }) : stored;
  const fateOf = judge(agent, agents, set, entries, problems.size > 0);
  const sources = new Map(entries.map(({ source }) => [source.file, source]));
  const notHooks = agents.flatMap((other) => (other !== agent && other.installer.notHooks?.(set.context)) || []);
  return {
    host: format,
    title,
    bridges: [...sources].map(([file, { project }]) => ({ scope: project ? "project" : "user", file })),
    hooks: set.hooks.map((hook) => ({ hook: describeHook(hook), ...fateOf(hook) })),
    problems: [...problems.values(), ...notHooks],
  };
}

/** The same for every agent that the bridge can be installed in. */
export function coverageUnderEach(options: Omit<CoverageOptions, "host">): Promise<Coverage[]> {
  return sparing(options.adapters, [], async (adapters) => {
    const agents = await agentsOf(adapters);
    return Promise.all(agents.map(({ adapter }) => coverageUnder({ ...options, adapters, host: adapter.format })));
  });
}
