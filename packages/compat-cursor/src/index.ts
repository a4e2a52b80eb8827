export { cursor } from "./adapter.ts";
export { cursorAgent } from "./agent.ts";
