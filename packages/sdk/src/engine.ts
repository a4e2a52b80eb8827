// What programs that handle one event need. It loads no launcher and nothing of management.
export { adapterNamed, builtInAdapters } from "./engine/adapters.ts";
export { configFile } from "./engine/folders.ts";
export { untilSignalled } from "./engine/signals.ts";
export { readStdin } from "./engine/stdin.ts";
export { unloaded } from "./engine/unloaded.ts";
