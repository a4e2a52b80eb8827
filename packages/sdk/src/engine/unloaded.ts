import { type Adapter, type Problem, shortHash } from "@crosshook/core";
import { hostTools } from "@crosshook/core/adapter";

/** Stands in for an adapter that did not load, so that whatever loads hooks reports what is missing. */
export interface Unloaded extends Adapter {
  problem: Problem;
}

export function isUnloaded(adapter: Adapter): adapter is Unloaded {
  return "problem" in adapter;
}

export function unloaded(problem: Problem): Unloaded {
  const fault = () => ({ fault: problem.message });
  const format = `unloaded-${shortHash(JSON.stringify(problem))}`;
  return {
    problem,
    contract: 1,
    format,
    title: "an adapter that did not load",
    discover({ report }) {
      report({ adapter: format, ...problem });
      return { hooks: [] };
    },
    parse: () => [],
    dialect: {
      present: () => [],
      presentOwn: ({ event, payload }) => ({ event, payload: () => payload }),
      invoke: fault,
      read: () => ({}),
    },
    host: {
      recognises: () => false,
      decode: fault,
      tools: hostTools(() => undefined),
      abilities: () => ({}),
      reply: () => ({ stdout: "" }),
    },
  };
}
