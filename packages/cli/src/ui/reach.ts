import type { Coverage, Fate } from "@crosshook/sdk/manage";
import type { Style } from "../print/terminal.ts";
import type { Span } from "./lines.ts";

/** Best first, since a small pane shows only the first rows. `explained` adds each agent's own reason. */
const WORDS: Readonly<Record<Fate, { words: string; style: Style; explained?: boolean }>> = {
  native: { words: "run by the agent itself", style: "green" },
  bridged: { words: "through the bridge", style: "green", explained: true },
  twice: { words: "runs twice", style: "yellow", explained: true },
  imported: { words: "untranslated", style: "yellow", explained: true },
  untrusted: { words: 'after "crosshook trust"', style: "yellow" },
  unbridged: { words: 'after "crosshook install"', style: "dim" },
  cannot: { words: "cannot run", style: "red", explained: true },
  off: { words: "switched off", style: "dim" },
};

/** Whether and how a hook runs under each agent. Agents of which the same is true share a row. */
export function reachSpans(id: string, coverages: readonly Coverage[]): Span[] {
  const fates = coverages.map(({ title, hooks }) => ({ title, ...hooks.find(({ hook }) => hook.id === id) }));
  return Object.entries(WORDS).flatMap(([wanted, { words, style, explained }]) => {
    const rows = new Map<string, string[]>();
    for (const { title, why } of fates.filter(({ fate }) => fate === wanted)) {
      const text = explained && why ? `${words}. ${why}` : words;
      rows.set(text, [...(rows.get(text) ?? []), title]);
    }
    return [...rows].map(([text, titles]) => ({ text: `${titles.join(", ")}: ${text}`, style }));
  });
}
