// What programs that handle one event need. It loads no launcher and nothing of management.

export { type AnswerOptions, answerHost } from "./bridge/answer.ts";
export type { Selection } from "./bridge/call.ts";
export { failureReply } from "./bridge/failure.ts";
export { foreignHooks } from "./bridge/foreign.ts";
export { wrappedHook } from "./bridge/wrapped.ts";
export { adapterNamed, builtInAdapters } from "./engine/adapters.ts";
export { configFile } from "./engine/folders.ts";
export { exitWith } from "./engine/output.ts";
export { untilSignalled } from "./engine/signals.ts";
export { readStdin } from "./engine/stdin.ts";
export { reserveStdout } from "./engine/stdout.ts";
export { unloaded } from "./engine/unloaded.ts";
