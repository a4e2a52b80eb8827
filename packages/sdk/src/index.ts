export { builtInAdapters } from "./engine/adapters.ts";
