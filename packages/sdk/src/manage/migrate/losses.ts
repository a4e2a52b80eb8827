import { type Abilities, type Adapter, decodeEvent, type Hook, rulesOf } from "@crosshook/core";
import { joinTexts, setsOf, toolOf } from "@crosshook/core/adapter";
import type { Pair, Probe } from "./probes.ts";
import type { Hit, Route } from "./route.ts";

type Loss = (home: Abilities, away: Abilities, probe: Probe) => boolean | undefined;

const isAfterTool = ({ body }: Probe) => body.name === "PostToolUse" || body.name === "PostToolUseFailure";

/** What a script may rely on. Whether it does cannot be told without running it. */
const LOSSES: Readonly<Record<string, Loss>> = {
  // After a tool a refusal is only feedback, which context carries as well.
  "it cannot refuse": (home, away, probe) => home.refuse && !away.refuse && !(isAfterTool(probe) && away.context),
  "an ask becomes a refusal": (home, away) => home.ask && !away.ask && away.refuse,
  "a rewrite becomes a refusal": (home, away) => home.rewrite && !away.rewrite,
  "a rewrite of a file's content becomes a refusal": (home, { rewrite }, { body }) =>
    home.rewrite === true && Array.isArray(rewrite) && "tool" in body && body.tool.actions[0]?.kind === "write",
  "its context for the model comes late or not at all": (home, away) => home.context && !away.context,
  "it cannot replace a result": (home, away) => home.replace && !away.replace,
};

/** Answers that change how an agent behaves, and weaken no guard when they are lost. They are named once, for all hooks. */
const EXTRAS = {
  allow: "skip a permission prompt",
  defer: "defer a call (it is refused instead)",
  stop: "end the turn (it is refused instead)",
  userMessage: "show the user a message",
} as const;

const realHits = ({ hits }: Route) => hits.filter(({ guessed }) => !guessed);

function suffers(loss: Loss, { probe, arrivals }: Hit, hook: Hook): boolean {
  const home = probe.can.get(hook.event);
  return !!home && arrivals.length > 0 && arrivals.every(({ can }) => loss(home, can, probe));
}

function onWhich(hits: readonly Hit[]): string {
  const kinds = hits.map(({ probe }) => ("tool" in probe.body ? probe.body.tool.actions[0]?.kind : undefined));
  const spared = joinTexts(kinds, ", ");
  return spared ? ` on ${spared} calls` : "";
}

/** How a hook that the target runs does less there than under its own agent, each as a clause. */
export function lossesOf(hook: Hook, route: Route, { target }: Pair): string[] {
  const hits = realHits(route);
  const missed = hits.filter(({ atHome, arrivals }) => atHome && arrivals.length === 0);
  const reached = hits.filter(({ arrivals }) => arrivals.length > 0);
  const losses = setsOf(missed, ({ probe }) => probe.when).map((some) => {
    const { when } = some[0].probe;
    return `it does not run ${when}${reached.some(({ probe }) => probe.when === when) ? onWhich(some) : ""}`;
  });
  if (reached.length === 0) losses.push(`its matcher selects none of ${target.title}'s own tools`);
  if (route.strangers.length > 0) losses.push(`${target.title} has no tool named ${route.strangers.join(" or ")}`);
  if (hook.async) return [...losses, "it runs in the background as before, but what it prints there is not read"];
  for (const [clause, loss] of Object.entries(LOSSES)) {
    const affected = reached.filter((hit) => suffers(loss, hit, hook));
    if (affected.length > 0) losses.push(affected.length < reached.length ? clause + onWhich(affected) : clause);
  }
  return losses;
}

/** What else a hook could do under its own agent and cannot under the target, each completing "A hook cannot …". */
export function extrasLost(hook: Hook, route: Route): string[] {
  return Object.entries(EXTRAS).flatMap(([key, text]) => {
    const loss: Loss = (home, away) => home[key as keyof typeof EXTRAS] && !away[key as keyof typeof EXTRAS];
    return !hook.async && realHits(route).some((hit) => suffers(loss, hit, hook)) ? text : [];
  });
}

/** Whether a hook can keep something from happening under its own agent. Feedback after a tool does not. */
export function isGuard(hook: Hook, source: Adapter, probes: readonly Probe[]): boolean {
  if (hook.async) return false;
  const known = probes.filter(({ can }) => can.has(hook.event));
  if (known.length > 0) return known.some((probe) => !isAfterTool(probe) && probe.can.get(hook.event)?.refuse);
  const event = decodeEvent(source, {}, { env: {}, cwd: "/", event: hook.event }).value;
  return !event || !!toolOf(event) || rulesOf(event).refusal !== undefined;
}
