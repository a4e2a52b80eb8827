import { lineOf } from "@crosshook/core";
import { aboutHook, type Finding, warning } from "../finding.ts";
import { pathOf } from "../launch.ts";
import type { Subject } from "../subject.ts";
import { setsOf } from "./states.ts";

/** What a hook runs, the same for any spelling of a script's path. */
export function programKey({ launch, hook }: Subject): string | undefined {
  const steps = launch?.steps ?? [];
  const words = steps.map((step) =>
    step.words.map((word) => (word === step.script && pathOf(step, word)) || word.text),
  );
  return steps.length > 0 ? JSON.stringify([words, hook.entry.env, steps.length > 1 && launch?.line]) : undefined;
}

/** Hooks of one format that their agent does not know for copies. Those that it does know run once, and do no harm. */
export function copyFindings(subjects: readonly Subject[]): Finding[] {
  const sets = setsOf(subjects, (subject) => {
    const { hook, format } = subject;
    const program = hook.state === "active" && programKey(subject);
    const condition = hook.entry[format.checker.conditionKey ?? ""];
    return (
      program &&
      JSON.stringify([hook.format, hook.event, hook.matcher.kind === "all" || hook.matcherText, condition, program])
    );
  });
  return sets.flatMap(([{ hook: first, format }, ...copies]) =>
    copies.flatMap(({ hook }) => {
      if (hook.duplicateKey !== undefined && hook.duplicateKey === first.duplicateKey) return [];
      const cause = `${format.title} runs this program twice on ${hook.event}: ${first.source.file}:${lineOf(first)} has it too.`;
      return aboutHook(hook, warning("runs-twice", cause, "Remove one of the two."));
    }),
  );
}
