import type { Hook, Matcher, View } from "@crosshook/core";
import { ANY_MCP, type Arrival, callProbes, type Pair, type Probe, UNKNOWN_TOOL } from "./probes.ts";

/** A probe that selects a hook under its own agent or under the target. */
export interface Hit {
  probe: Probe;
  atHome: boolean;
  arrivals: readonly Arrival[];
  /** A pattern might select some tool of this sort, though it does not select the sample. */
  guessed: boolean;
}

export interface Route {
  /** The target's events that must call the hook. A matcher here may be wider than the hook's, and is never narrower. */
  entries: { event: string; matcher?: string }[];
  hits: readonly Hit[];
  /** Names in the hook's matcher that stand for no tool of the target. */
  strangers: readonly string[];
}

/** Patterns that mean the same to JavaScript and to Rust. */
const PORTABLE = /^(?!.*(?:\(\?|\$\w))[\w|.*+?^$():-]+$/;

const escapeName = (name: string) => name.replace(/[^\w:-]/g, ".").replaceAll("ANYTHING", ".*");

/** `^(Edit|Write)$` is a list of names, and so says exactly which tools it selects. */
function simplified(matcher: Matcher): Matcher {
  const list =
    matcher.kind === "regex" &&
    !matcher.regex.flags &&
    /^\^(?:(\w+)|\((?:\?:)?([\w|]+)\))\$$/.exec(matcher.regex.source);
  return list ? { kind: "names", names: (list[1] ?? list[2] ?? "").split("|") } : matcher;
}

function fits(matcher: Matcher, subjects: View["subjects"]): boolean {
  if (matcher.kind === "all" || !subjects) return true;
  return subjects.some((name) => (matcher.kind === "names" ? matcher.names.includes(name) : matcher.regex.test(name)));
}

const isAnyMcp = ({ body }: Probe) => "tool" in body && body.tool.actions[0] === ANY_MCP;

function hitOf(probe: Probe, event: string, matcher: Matcher): Hit | [] {
  // A view of a call that shows no tool is matched on something else, such as the command.
  const selects = (view: View) =>
    view.event === event && (probe.open || ("tool" in probe.body && !view.tool) || fits(matcher, view.subjects));
  const atHome = probe.views.some(selects);
  const arrivals = probe.arrivals.filter(({ views }) => views.some(selects));
  if (atHome || arrivals.length > 0) return { probe, atHome, arrivals, guessed: false };
  if (matcher.kind !== "regex" || !(isAnyMcp(probe) || probe.tool === UNKNOWN_TOOL)) return [];
  const possible = probe.arrivals.filter(({ views }) => views.some((view) => view.event === event));
  const isMeant = isAnyMcp(probe) && /mcp|__/i.test(matcher.regex.source);
  return {
    probe,
    atHome: isMeant && probe.views.some((view) => view.event === event),
    arrivals: possible,
    guessed: !isMeant,
  };
}

/** The part of a native matcher that lets a hit through, or `undefined` if only no matcher at all is sure to. */
function partFor({ probe, guessed }: Hit, subject: string | undefined, matcher: Matcher): string | undefined {
  if (!("tool" in probe.body) || subject === undefined) return undefined;
  if (probe.tool !== UNKNOWN_TOOL) return escapeName(probe.tool ?? subject);
  // A tool that no adapter knows keeps its name, so the hook's own pattern selects it.
  const regex = guessed && matcher.kind === "regex" ? matcher.regex : undefined;
  return regex && !regex.flags && PORTABLE.test(regex.source) ? regex.source : undefined;
}

/** Works out under which events and matchers the target must call a hook. */
export function routeOf(hook: Hook, probes: readonly Probe[], pair: Pair): Route {
  const matcher = simplified(hook.matcher);
  const onTools = probes.some(({ views }) => views.some(({ event, tool }) => tool && event === hook.event));
  const named = (onTools && matcher.kind === "names" ? matcher.names : []).flatMap((name) =>
    pair.source.host.tools.actions(name, {}, pair.place.start).map((action) => ({ name, action })),
  );
  const mcpProbes = named.flatMap(({ action }) => (action.kind === "mcp" ? callProbes(action, pair) : []));
  const hits = [...probes, ...mcpProbes].flatMap((probe) => hitOf(probe, hook.event, matcher));
  const reached = new Set(
    hits.flatMap(({ arrivals }) => arrivals.flatMap(({ views }) => views.flatMap((view) => view.subjects ?? []))),
  );
  const strangers = named.flatMap(({ name, action }) =>
    action.kind === "other" && name && !reached.has(name) ? name : [],
  );

  const parts = new Map<string, Set<string | undefined>>();
  const add = (event: string, part: string | undefined) => parts.set(event, (parts.get(event) ?? new Set()).add(part));
  for (const hit of hits) {
    for (const { event, subject, helpers } of hit.arrivals) {
      add(event, partFor(hit, subject, matcher));
      // The target may have a tool of that name after all.
      if (hit.probe.tool) for (const name of strangers) add(event, escapeName(name));
      for (const helper of helpers)
        if (!(helper.asks && hook.async)) add(helper.event, partFor(hit, helper.subject, matcher));
    }
  }
  const entries = [...parts].map(([event, found]) => ({
    event,
    matcher: found.has(undefined) ? undefined : [...found].join("|"),
  }));
  return { entries, hits, strangers };
}
