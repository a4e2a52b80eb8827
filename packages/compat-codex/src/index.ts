export { codex } from "./adapter.ts";
export { codexAgent } from "./agent.ts";
