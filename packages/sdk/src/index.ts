export { type ClaudeHooks, claudeCallbacks, toClaudeHooks } from "@crosshook/compat-claude";
export {
  type Action,
  type ActionKind,
  type ActionOf,
  type Adapter,
  CrosshookError,
  createGrok,
  type Evaluation,
  type Evaluator,
  type GrokCallback,
  type GrokCallbackAnswer,
  type GrokCallbackInput,
  type GrokHooks,
  grokCallbacks,
  type Hook,
  type Launcher,
  type Problem,
} from "@crosshook/core";
export * from "./callbacks/answers.ts";
export type * from "./callbacks/on.ts";
export { builtInAdapters } from "./engine/adapters.ts";
export { createHooks, type Hooks } from "./hooks/create.ts";
export type { FrontMatter } from "./hooks/front-matter.ts";
export type * from "./hooks/options.ts";
export type { ToolDeclaration, ToolDeclarations } from "./hooks/tools.ts";
export type { HookControl } from "./manage/control/control.ts";
export type { Report } from "./session/report.ts";
export type * from "./session/types.ts";
