// For the Vercel AI SDK. It is the only entry that needs the `ai` package.
export { HookedCallError } from "./ai/error.ts";
export { isReplaced, type Replaced } from "./ai/model-output.ts";
export { type HookedSettings, type HookedTools, type ToolSettings, withHooks } from "./ai/with-hooks.ts";
