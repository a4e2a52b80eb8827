import type { Decision } from "../contract/answer.ts";

const RANK: Readonly<Record<Decision, number>> = { none: 0, allow: 1, ask: 2, defer: 3, block: 4, deny: 4, stop: 5 };

export const isDecision = (word: string): boolean => Object.hasOwn(RANK, word);

export function stronger(a: Decision, b: Decision): Decision {
  return RANK[b] > RANK[a] ? b : a;
}

export function isRefusal(decision: Decision | undefined): boolean {
  return decision === "deny" || decision === "block" || decision === "stop";
}
