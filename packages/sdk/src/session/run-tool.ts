import { randomUUID } from "node:crypto";
import type { EventBody } from "@crosshook/core";
import { copyJson, messageOf } from "@crosshook/core/adapter";
import { gate, type Passage, pending, type TurnContext } from "./gate.ts";
import type { Call, Execute, RunToolOptions, ToolOutcome } from "./types.ts";

export interface RunningTurn extends TurnContext {
  ended(): boolean;
  /** How many calls are under way. */
  calls: number;
}

const CANCELLED = "The turn ended before this call was through.";

const cancelled = (): ToolOutcome<never, never> => ({ status: "cancelled", toModel: CANCELLED, reminders: [] });

function told({ channel }: TurnContext, text: string, notes: readonly string[]) {
  const reminders = channel.reminders(notes);
  return { toModel: reminders.length > 0 ? [text, ...reminders].join("\n\n") : text, reminders };
}

function reportIfUndeclared({ channel }: TurnContext, name: string): void {
  if (channel.workspace.engine.tools.has(name)) return;
  const message = `The tool ${name} is not declared, so guards on shell commands, files and the like do not see it. Give its action in "tools", or "other" if it has none.`;
  channel.reporter.problem({ severity: "warning", message });
}

/** What a tool returned, for hooks. One that cannot be written as JSON has still run. */
function resultOf({ channel }: TurnContext, name: string, output: unknown) {
  try {
    return channel.workspace.engine.tools.result(name, output, copyJson(output));
  } catch (error) {
    return { text: `The output of ${name} cannot be read: ${messageOf(error)}` };
  }
}

async function carryOut<Input extends object, Output>(
  turn: TurnContext,
  { call: tool, notes }: Passage,
  input: Input,
  execute: Execute<Input, Output>,
): Promise<ToolOutcome<Input, Output>> {
  const { signal, channel } = turn;
  const started = performance.now();
  let ending: { status: "ok"; input: Input; output: Output } | { status: "failed"; input: Input; error: unknown };
  try {
    ending = { status: "ok", input, output: await execute(input, { signal }) };
  } catch (error) {
    ending = { status: "failed", input, error };
  }
  const durationMs = performance.now() - started;
  const result = ending.status === "ok" ? resultOf(turn, tool.name, ending.output) : { text: messageOf(ending.error) };
  const failed = ending.status === "failed";
  const event: EventBody = failed
    ? { name: "PostToolUseFailure", tool, error: result.text, interrupted: signal.aborted, durationMs }
    : { name: "PostToolUse", tool, result, durationMs };
  turn.records.add({ type: "result", id: tool.id, text: result.text, failed }, turn.session());
  if (signal.aborted) {
    channel.background.add(channel.observe(event, turn.session()));
    return cancelled();
  }
  const after = await turn.send(event);
  const replacement = after.replacement?.text;
  const said = told(turn, replacement ?? result.text, [...notes, ...after.feedback, ...after.context]);
  return Object.assign(ending, said, replacement !== undefined && { replacement });
}

/** Takes one call from its gate to what the model reads. */
export async function runTool<Input extends object, Output>(
  turn: RunningTurn,
  { name, input, id = randomUUID() }: Call<Input>,
  execute: Execute<Input, Output>,
  { schema }: RunToolOptions = {},
): Promise<ToolOutcome<Input, Output>> {
  if (turn.ended()) return cancelled();
  reportIfUndeclared(turn, name);
  let passage: Passage | undefined;
  turn.calls++;
  try {
    passage = { call: pending(turn, name, input, id), schema, notes: [] };
    turn.records.addCall(passage.call, turn.session());
    const verdict = await gate(turn, passage);
    if (verdict === "deferred")
      return { status: "deferred", call: { name, input, id }, ...told(turn, "This call was deferred.", passage.notes) };
    if (verdict) {
      turn.records.add({ type: "result", id, text: verdict.text, failed: true }, turn.session());
      return { status: "refused", by: verdict.by, ...told(turn, verdict.text, passage.notes) };
    }
    return turn.ended() ? cancelled() : await carryOut(turn, passage, (passage.rewritten ?? input) as Input, execute);
  } catch (error) {
    // A result whose hooks were cut off is withheld too: one of them may have been about to redact it.
    if (turn.signal.aborted) return cancelled();
    const text = passage
      ? `This call of ${name} was refused, because checking it failed.`
      : `This call of ${name} was refused, because its input cannot be shown to hooks: ${messageOf(error)}.`;
    const remedy = passage ? messageOf(error) : `If the input is right, correct the tool's entry in "tools".`;
    turn.channel.reporter.problem({ severity: "error", message: `${text} ${remedy}` });
    return { status: "refused", by: "host", ...told(turn, text, []) };
  } finally {
    turn.calls--;
  }
}
