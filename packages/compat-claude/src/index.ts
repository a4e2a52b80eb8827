export { claude } from "./adapter.ts";
export { claudeAgent } from "./agent.ts";
export { type Responder, toClaudeHooks } from "./agent-sdk.ts";
export {
  type ClaudeCallback,
  type ClaudeCallbackGroup,
  type ClaudeCallbackInput,
  type ClaudeHooks,
  claudeCallbacks,
} from "./callbacks.ts";
