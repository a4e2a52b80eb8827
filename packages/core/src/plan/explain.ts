import type { Hook } from "../contract/hook.ts";
import { clip } from "../toolkit/text.ts";
import type { Plan } from "./plan.ts";

export interface Miss {
  hook: Hook;
  /** `event` means that the hook waits for another event. */
  cause: "event" | "matcher" | "filter";
  why: string;
}

/** Why each hook that a plan leaves out did not match. */
export function explainMisses({ lanes }: Plan): Miss[] {
  return lanes.flatMap(({ lane, steps, views, excluded }) => {
    const selected = new Set(steps.flat().map((job) => job.hook));
    const exclusions = new Map(excluded.toReversed());
    return lane.hooks.flatMap((hook): Miss | Miss[] => {
      if (selected.has(hook)) return [];
      const exclusion = exclusions.get(hook);
      if (exclusion) return { hook, cause: "filter", why: exclusion };
      const view = views.find(({ event }) => event === hook.event);
      if (!view) return { hook, cause: "event", why: `it waits for ${hook.spelledEvent}` };
      const subject = JSON.stringify(clip(view.subjects?.[0] ?? "", 60));
      return {
        hook,
        cause: "matcher",
        why: `its matcher ${JSON.stringify(hook.matcherText)} does not select ${subject}`,
      };
    });
  });
}
