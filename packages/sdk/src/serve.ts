// For hook scripts. Nothing here reads hook files or starts hooks, and the build leaves that code out.
export type { Action, ActionKind, ActionOf } from "@crosshook/core";
export * from "./callbacks/answers.ts";
export type * from "./callbacks/on.ts";
export { type ServedHooks, serveHooks } from "./serve/serve-hooks.ts";
