// Nothing here runs. `tsc`, which `pnpm lint` and so `pnpm test` call, checks it.
import type { HookCallback, Options } from "@anthropic-ai/claude-agent-sdk";
import {
  type ActionOf,
  allow,
  ask,
  block,
  type ClaudeHooks,
  claudeCallbacks,
  context,
  createHooks,
  defer,
  deny,
  grokCallbacks,
  type Hooks,
  replace,
  rewrite,
  stop,
  type Turn,
  tell,
  toClaudeHooks,
} from "@crosshook/sdk";
import { expectTypeOf } from "vitest";
import { z } from "zod";

declare const hooks: Hooks;
declare const turn: Turn;

// The event and the action narrow the argument.
hooks.on("UserPromptSubmit", ({ prompt, signal }) => {
  expectTypeOf(prompt).toEqualTypeOf<string>();
  expectTypeOf(signal).toEqualTypeOf<AbortSignal>();
});
hooks.on("PreToolUse", { action: "shell" }, ({ action }) => {
  expectTypeOf(action).toEqualTypeOf<ActionOf<"shell">>();
});
hooks.on("PostToolUse", { action: ["write", "delete"] }, ({ action, result }) => {
  expectTypeOf(action.kind).toEqualTypeOf<"write" | "delete">();
  expectTypeOf(result.text).toEqualTypeOf<string | undefined>();
});
// @ts-expect-error: not every action has a command
hooks.on("PreToolUse", ({ action }) => deny(action.command));
// @ts-expect-error: a stop has no tool
hooks.on("Stop", ({ tool }) => block(tool.name));
// @ts-expect-error: nor an action to filter by
hooks.on("Stop", { action: "shell" }, () => {});
// @ts-expect-error: no such event
hooks.on("preToolUse", () => {});
// @ts-expect-error: no such action
hooks.on("PreToolUse", { action: "Bash" }, () => {});

// Only the event's own answers compile.
hooks.on("PreToolUse", () => [allow(), deny(""), ask(""), defer(), context(""), stop(""), tell(""), undefined]);
hooks.on("PreToolUse", { action: "shell" }, async () => rewrite({ command: "ls" }));
hooks.on("PreToolUse", { action: "mcp" }, ({ action }) => rewrite({ arguments: { ...action.arguments, dry: true } }));
hooks.on("PostToolUse", async () => [block(""), replace("")]);
// @ts-expect-error: too late to deny
hooks.on("PostToolUse", () => deny(""));
// @ts-expect-error: too early to replace
hooks.on("PreToolUse", async () => replace(""));
// @ts-expect-error: a stop cannot be put to the user
hooks.on("Stop", () => [block(""), ask("")]);
// @ts-expect-error: it only observes
hooks.on("SessionEnd", () => block(""));
// @ts-expect-error: a command has no content
hooks.on("PreToolUse", { action: "shell" }, () => rewrite({ content: "" }));
// @ts-expect-error: not even beside a field that it has
hooks.on("PreToolUse", { action: "shell" }, () => rewrite({ command: "ls", content: "" }));
// @ts-expect-error: a boolean is no answer
hooks.on("PreToolUse", () => false);

// @ts-expect-error: Grok's callbacks cannot ask
grokCallbacks({ PreToolUse: [{ hooks: [() => ({ decision: "ask" })] }] });
// @ts-expect-error: a write has no command
await createHooks({ tools: { save: { action: "write", fields: { command: "cmd" } } } });

// The Claude Agent SDK's own types fit, in both directions.
declare const options: Options;
expectTypeOf<Parameters<HookCallback>[0]>().not.toBeAny();
expectTypeOf<NonNullable<Options["hooks"]>>().toExtend<ClaudeHooks>();
hooks.use(claudeCallbacks(options.hooks));
options.hooks = toClaudeHooks(hooks);

// A call's input and output keep their types.
const outcome = await turn.runTool({ name: "add", input: { n: 1 } }, async ({ n }) => n + 1, {
  schema: z.object({ n: z.number() }),
});
if (outcome.status === "ok") expectTypeOf(outcome.output).toEqualTypeOf<number>();
if (outcome.status === "deferred") expectTypeOf(outcome.call.input).toEqualTypeOf<{ n: number }>();
