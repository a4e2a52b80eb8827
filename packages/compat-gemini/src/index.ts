export { gemini } from "./adapter.ts";
export { geminiAgent } from "./agent.ts";
