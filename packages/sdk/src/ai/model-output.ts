import type { JSONValue, Tool } from "ai";

export type ModelOutput = Awaited<ReturnType<NonNullable<Tool["toModelOutput"]>>>;

/**
 * The output of a call whose result hooks have replaced. Chat apps store outputs and send them to the model again on
 * later turns, so `original` is left out of JSON.
 */
export interface Replaced<Output = unknown> {
  replacedByHook: string;
  readonly original?: Output;
}

export function replaced(text: string, original: unknown): Replaced {
  return Object.defineProperty({ replacedByHook: text }, "original", { value: original });
}

/** Whether hooks have replaced this output of a tool. */
export function isReplaced(output: unknown): output is Replaced {
  return typeof (output as Partial<Replaced> | null | undefined)?.replacedByHook === "string";
}

/** What the AI SDK makes of an output when its tool has no `toModelOutput`. */
export function plainOutput(output: unknown): ModelOutput {
  if (typeof output === "string") return { type: "text", value: output };
  return { type: "json", value: (output ?? null) as JSONValue };
}

/** Puts the hooks' reminders after a result. JSON becomes text, since not every provider takes a list of parts. */
export function withReminders(output: ModelOutput, reminders: readonly string[]): ModelOutput {
  if (reminders.length === 0) return output;
  const after = (text: string) => [text, ...reminders].join("\n\n");
  switch (output.type) {
    case "content":
      return { ...output, value: [...output.value, ...reminders.map((text) => ({ type: "text" as const, text }))] };
    case "json":
      return { ...output, type: "text", value: after(JSON.stringify(output.value)) };
    case "error-json":
      return { ...output, type: "error-text", value: after(JSON.stringify(output.value)) };
    case "execution-denied":
      return { ...output, reason: after(output.reason ?? "") };
    default:
      return { ...output, value: after(output.value) };
  }
}
