import { lineOf } from "@crosshook/core";
import { setsOf } from "@crosshook/core/adapter";
import { aboutHook, asRemark, type Finding, warning } from "../finding.ts";
import type { Guest, HostView } from "../hosts.ts";
import { pathOf } from "../launch.ts";
import type { Subject } from "../subject.ts";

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

/** A foreign hook that an agent imports, although the bridge or a hook of its own runs the same. */
export function importedCopies({ subject: { hook }, fate, why = "", twin }: Guest, { adapter }: HostView): Finding[] {
  if (fate === "twice") {
    const { cause, remedy } = asRemark({ severity: "warning", message: why }, "runs-twice");
    return [aboutHook(hook, warning("runs-twice", `This hook runs twice under ${adapter.title}: ${cause}`, remedy))];
  }
  if (fate !== "imported" || !twin) return [];
  // An agent that imports a hook knows it for a copy only by its very text.
  const [own, foreign] = [twin.hook, hook].map((each) =>
    JSON.stringify([each.event, each.matcherText ?? "", each.handler]),
  );
  const cause = `${adapter.title} imports this hook, and runs the same program from ${twin.hook.source.file}:${lineOf(twin.hook)}.`;
  const remedy = `Write the same command in both, or run "crosshook install ${adapter.format}".`;
  return own === foreign ? [] : [aboutHook(hook, warning("runs-twice", cause, remedy))];
}
