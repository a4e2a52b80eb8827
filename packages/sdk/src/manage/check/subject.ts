import type { Hook } from "@crosshook/core";
import type { Format } from "./format.ts";
import { type Launch, launchOf } from "./launch.ts";
import { type Attempt, attemptsIn } from "./script/refusals.ts";
import { type Script, scriptReader } from "./script/script.ts";
import type { Survey } from "./survey.ts";

/** One script as one hook runs it. */
export interface Use {
  script: Script;
  peer: Peer;
  /** Every event under which some hook runs this script. What is idle under one may be meant for another. */
  peers: ReadonlyMap<string, Peer>;
}

/** A script under one event, with the first hook that runs it there. */
export interface Peer {
  hook: Hook;
  format: Format;
  attempts: readonly Attempt[];
}

/** A hook, with all that is known of it without running it. */
export interface Subject {
  hook: Hook;
  format: Format;
  launch?: Launch;
  uses: readonly Use[];
}

export function subjectsOf(survey: Survey): Subject[] {
  const scriptsOf = scriptReader(survey);
  const peersOf = new Map<Script, Map<string, Peer>>();
  return survey.hooks.flatMap((hook) => {
    const format = survey.formatNamed(hook.format);
    // What is wrong with a migrated hook is to be mended in its original.
    if (!format || (hook.wrappedIn && hook.state === "duplicate")) return [];
    const launch = launchOf(hook, format, survey);
    const uses = (launch ? scriptsOf(launch) : []).map((script): Use => {
      const peers = peersOf.get(script) ?? new Map<string, Peer>();
      const key = `${hook.format}\0${hook.event}\0${!!hook.failClosed}`;
      const peer = peers.get(key) ?? { hook, format, attempts: attemptsIn(script, hook, format, survey.formats) };
      peersOf.set(script, peers.set(key, peer));
      return { script, peer, peers };
    });
    return { hook, format, launch, uses };
  });
}
