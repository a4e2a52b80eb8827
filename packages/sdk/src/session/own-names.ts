import { type Plan, type Problem, planFor, problemWith } from "@crosshook/core";
import { toolOf } from "@crosshook/core/adapter";
import type { Engine } from "./workspace.ts";

/** Filters that name a tool which the host has not declared, as when they use another agent's name for it. */
export function unknownInFilters({ registry, tools }: Engine): Problem[] {
  return registry
    .namedTools()
    .filter((name) => !tools.has(name))
    .map((name) => ({
      severity: "warning",
      message: `A callback waits for the tool ${name}, which is not in "tools". Declare it, or filter by your own name for it or by "action".`,
    }));
}

/** Hooks that a call passes by since their matcher names the host's tool, which their format knows by another name. */
export function missedByOwnName({ event, lanes, options }: Plan): Problem[] {
  const name = toolOf(event)?.name ?? "";
  const late = options.lanes.flatMap((lane) => (lane.late ? planFor(lane, event, options) : []));
  return [...lanes, ...late].flatMap(({ lane, steps, views }) =>
    lane.hooks.flatMap((hook): Problem | Problem[] => {
      if (hook.state !== "active" || !hook.matcherText?.split(/[^\w-]+/).includes(name)) return [];
      // Some events test their matchers on a command, and not on a tool's name.
      const shown = views.filter((view) => view.event === hook.event && view.subjects?.includes(view.tool?.name ?? ""));
      const known = shown[0]?.tool?.name;
      if (!known || shown.some(({ subjects }) => subjects?.includes(name))) return [];
      if (steps.flat().some((job) => job.hook === hook)) return [];
      const message = `${hook.name} does not see ${name}, which its format calls ${known}. Put ${known} in its matcher.`;
      return problemWith(hook, message);
    }),
  );
}
