export { codex } from "./adapter.ts";
