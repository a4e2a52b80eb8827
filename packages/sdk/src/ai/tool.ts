import { EventEmitter, on } from "node:events";
import type { JsonObject } from "@crosshook/core";
import type { Tool, ToolExecutionOptions } from "ai";
import type { ToolOutcome, Turn } from "../session/types.ts";
import { HookedCallError } from "./error.ts";
import { isReplaced, plainOutput, replaced, withReminders } from "./model-output.ts";
import { rewriteCheck } from "./schema.ts";

type Execute = NonNullable<Tool["execute"]>;
type Run = (input: JsonObject, options: ToolExecutionOptions, onPart?: (part: unknown) => void) => Promise<unknown>;

/** A tool's final output: of one that streams, the last part. */
async function finalOutput(returned: unknown, onPart?: (part: unknown) => void): Promise<unknown> {
  if (!(Symbol.asyncIterator in Object(returned))) return returned;
  let last: unknown;
  for await (last of returned as AsyncIterable<unknown>) onPart?.(last);
  return last;
}

/** Passes a tool's parts on as they come. The AI SDK takes the last one for the result, so a replacement follows them. */
function streaming(run: Run): Execute {
  return async function* (input, options) {
    const channel = new EventEmitter();
    const parts = on(channel, "part");
    const result = run(input, options, (part) => channel.emit("part", part));
    const end = () => channel.emit("part");
    result.then(end, end);
    for await (const emitted of parts) {
      if (emitted.length === 0) break;
      yield emitted[0];
    }
    const output = await result;
    if (isReplaced(output)) yield output;
  };
}

/** The same tool, with each of its calls taken through the turn's hooks. */
export function hookedTool(turn: Turn, name: string, tool: Tool, execute: Execute, onDefer: () => void): Tool {
  const finished = new Map<string, Pick<ToolOutcome, "reminders"> & { input: unknown }>();

  const run: Run = async (input, options, onPart) => {
    const { toolCallId: id, abortSignal } = options;
    const interrupt = () => turn.signal.aborted || turn.cancel();
    abortSignal?.addEventListener("abort", interrupt);
    if (abortSignal?.aborted) interrupt();
    const outcome = await turn.runTool(
      { name, input, id },
      (final, { signal }) =>
        finalOutput(execute.call(tool, final, { ...options, abortSignal: abortSignal ?? signal }), onPart),
      { schema: rewriteCheck(tool, options) },
    );
    abortSignal?.removeEventListener("abort", interrupt);
    const { reminders, replacement } = outcome;
    if (outcome.status === "ok") {
      finished.set(id, { input: outcome.input, reminders });
      return replacement === undefined ? outcome.output : replaced(replacement, outcome.output);
    }
    if (outcome.status === "deferred") onDefer();
    const isUntouched = outcome.status === "failed" && replacement === undefined && reminders.length === 0;
    throw isUntouched ? outcome.error : new HookedCallError(outcome);
  };

  // Whether a call streams must be settled before its gate has answered, so only the function's kind can tell.
  const streams = Object.prototype.toString.call(execute) === "[object AsyncGeneratorFunction]";
  return {
    ...tool,
    execute: streams ? streaming(run) : (input, options) => run(input, options),
    async toModelOutput(call) {
      const { input = call.input, reminders = [] } = finished.get(call.toolCallId) ?? {};
      const shown = isReplaced(call.output)
        ? plainOutput(call.output.replacedByHook)
        : ((await tool.toModelOutput?.({ ...call, input })) ?? plainOutput(call.output));
      return withReminders(shown, reminders);
    },
  };
}
