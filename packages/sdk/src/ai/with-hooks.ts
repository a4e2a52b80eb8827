import { CrosshookError } from "@crosshook/core";
import { type StopCondition, stepCountIs, type Tool, type ToolSet } from "ai";
import { requireKnownKeys } from "../hooks/keys.ts";
import type { Turn } from "../session/types.ts";
import type { Replaced } from "./model-output.ts";
import { hookedTool } from "./tool.ts";

/** The same tools, whose outputs hooks may replace. */
export type HookedTools<Tools extends ToolSet> = {
  [Name in keyof Tools]: Tools[Name] extends Tool<infer Input, infer Output>
    ? [Output] extends [never]
      ? Tools[Name]
      : Tool<Input, Output | Replaced<Output>>
    : Tools[Name];
};

/** The settings of `generateText` and `streamText` that hooks have a part in. */
export interface ToolSettings<Tools extends ToolSet> {
  tools: Tools;
  /** The default is the AI SDK's: one step. */
  stopWhen?: StopCondition<NoInfer<HookedTools<Tools>>> | StopCondition<NoInfer<HookedTools<Tools>>>[];
  abortSignal?: AbortSignal;
  /** Tools without `execute`, which the provider or the client runs, and which you accept that hooks do not see. */
  unguarded?: readonly NoInfer<keyof Tools>[];
}

export interface HookedSettings<Tools extends ToolSet> {
  tools: HookedTools<Tools>;
  stopWhen: StopCondition<HookedTools<Tools>>[];
  abortSignal: AbortSignal;
}

/**
 * Settings to spread into `generateText` or `streamText`, with which every tool call goes through the turn's hooks, and
 * the loop ends when the turn does or a call is deferred. Declare the tools' actions to `createHooks`.
 */
export function withHooks<Tools extends ToolSet>(turn: Turn, settings: ToolSettings<Tools>): HookedSettings<Tools> {
  if (typeof turn?.runTool !== "function") throw new TypeError("withHooks() needs the turn: await session.prompt(…).");
  requireKnownKeys(settings, ["tools", "stopWhen", "abortSignal", "unguarded"], "withHooks() has no setting");
  const { tools, stopWhen = stepCountIs(1), abortSignal, unguarded = [] } = settings;
  if (turn.blocked) throw new CrosshookError(`Hooks refused this prompt, so keep it from the model: ${turn.blocked}`);
  let deferred = false;
  const onDefer = () => {
    deferred = true;
  };
  const hooked = Object.entries<Tool>(tools).map(([name, tool]) => {
    if (tool.execute) return [name, hookedTool(turn, name, tool, tool.execute, onDefer)];
    if (unguarded.includes(name)) return [name, tool];
    throw new CrosshookError(
      `The tool ${name} has no execute, so hooks cannot guard it. Give it one, or name it in "unguarded".`,
    );
  });
  return {
    tools: Object.fromEntries(hooked),
    stopWhen: [() => turn.ended || deferred, ...[stopWhen].flat()],
    abortSignal: abortSignal ? AbortSignal.any([abortSignal, turn.signal]) : turn.signal,
  };
}
