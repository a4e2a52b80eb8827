import type { Declaration, DiscoverOptions } from "@crosshook/core";
import { setsOf } from "@crosshook/core/adapter";
import { type Agent, agentNamed, agentsOf } from "../install/agents.ts";
import { type Coverage, coverageUnder, type HookFate } from "../install/coverage.ts";
import { programKey } from "./rules/copies.ts";
import type { Subject } from "./subject.ts";
import type { Survey } from "./survey.ts";

/** A hook of another format, under one agent. */
export interface Guest extends Pick<HookFate, "fate" | "why"> {
  subject: Subject;
  /** The agent's own hook that runs the same program at the same point. */
  twin?: Subject;
}

/** How things stand under one agent. */
export interface HostView extends Agent {
  coverage: Coverage;
  /** crosshook's entries in its files. */
  entries: readonly Declaration[];
  guests: readonly Guest[];
}

function pointOf(subject: Subject): string | undefined {
  const { hook, format } = subject;
  const program = hook.state === "active" && !hook.wrappedIn && programKey(subject);
  return program ? `${format.showings.get(hook.event)?.[0]?.body.name ?? hook.event}\0${program}` : undefined;
}

/** The agent that was asked about, and every other under which a bridge or a hook might be at fault. */
export async function hostViews(
  where: DiscoverOptions,
  survey: Survey,
  subjects: readonly Subject[],
): Promise<HostView[]> {
  const agents = await agentsOf(where.adapters);
  const asked = where.host === undefined ? undefined : agentNamed(where.host, agents, where.adapters);
  const alike = setsOf(subjects, pointOf).filter((set) => set.some(({ format }) => format !== set[0].format));
  const views: HostView[] = [];
  for (const agent of agents) {
    const host = agent.adapter.format;
    const entries = survey.ownEntries.filter(({ format }) => format === host);
    const twins = new Map(
      alike.flatMap((set) => {
        const twin = set.find(({ hook }) => hook.format === host && !hook.ignoredByAgent);
        return twin ? set.map((subject) => [subject, twin] as const) : [];
      }),
    );
    const isUsed = entries.length > 0 || twins.size > 0 || survey.hooks.some((hook) => hook.wrappedIn?.format === host);
    const hasSwitches = agent.installer.imports
      ?.switches?.(survey.context)
      .some(({ file, mark }) => survey.documents.get(file)?.document.text.includes(mark));
    if (agent !== asked && !isUsed && !hasSwitches) continue;
    const trusting = { ...where, host, trust: () => true };
    const coverage = await coverageUnder(trusting);
    const fates = new Map(coverage.hooks.map((fate) => [fate.hook.id, fate]));
    const guests = subjects.flatMap((subject): Guest | [] => {
      const { fate, why } = fates.get(subject.hook.id) ?? {};
      const isGuest = subject.hook.format !== host || subject.hook.imported;
      return fate && isGuest ? { subject, fate, why, twin: twins.get(subject) } : [];
    });
    views.push({ ...agent, coverage, entries, guests });
  }
  return views;
}
