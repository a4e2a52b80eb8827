import { describe, test } from "vitest";
import type { Adapter } from "../contract/adapter.ts";
import { entriesWork } from "./laws/entries.ts";
import { approvesNothingUnasked, keepsUntrustedProjectsOut, marksDisguises } from "./laws/permission.ts";
import { keepsRefusalsOfItsHooks, keepsRestrictionsAsHost } from "./laws/restriction.ts";
import { actionsRoundTrip, eventsRoundTrip, rewritesRoundTrip } from "./laws/round-trips.ts";
import { type LawOptions, type Subject, subjectOf } from "./laws/subject.ts";
import { survivesFiles, survivesOutput, survivesPayloads } from "./laws/survival.ts";

export type LawName =
  | "an event survives a round trip"
  | "an action survives a round trip"
  | "a rewrite survives a round trip, or refuses the call"
  | "nothing is approved that no hook approved"
  | "a tool that stands in for another kind says so"
  | "an untrusted project contributes nothing"
  | "a restriction reaches the agent"
  | "a refusal holds under another host"
  | "an installed entry works"
  | "any bytes in a file are survived"
  | "any payload is survived"
  | "any output of a hook is survived";

const LAWS: Readonly<Record<LawName, (subject: Subject) => Promise<void>>> = {
  "an event survives a round trip": eventsRoundTrip,
  "an action survives a round trip": actionsRoundTrip,
  "a rewrite survives a round trip, or refuses the call": rewritesRoundTrip,
  "nothing is approved that no hook approved": approvesNothingUnasked,
  "a tool that stands in for another kind says so": marksDisguises,
  "an untrusted project contributes nothing": keepsUntrustedProjectsOut,
  "a restriction reaches the agent": keepsRestrictionsAsHost,
  "a refusal holds under another host": keepsRefusalsOfItsHooks,
  "an installed entry works": entriesWork,
  "any bytes in a file are survived": survivesFiles,
  "any payload is survived": survivesPayloads,
  "any output of a hook is survived": survivesOutput,
};

/** Checks one law. It starts no hook, and rejects with the smallest input found that breaks the law. */
export async function checkLaw(law: LawName, adapter: Adapter, options: LawOptions): Promise<void> {
  const subject = subjectOf(adapter, options);
  try {
    await LAWS[law](subject);
  } finally {
    subject.scratch.remove();
  }
}

/** Declares one vitest test for each law that every adapter owes. */
export function describeLaws(adapter: Adapter, options: LawOptions): void {
  describe(`the laws of ${adapter.format}`, () => {
    for (const law of Object.keys(LAWS) as LawName[]) test(law, () => checkLaw(law, adapter, options));
  });
}
