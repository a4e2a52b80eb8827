import type { Lane, SessionInfo, SessionSource } from "@crosshook/core";
import { unlessAborted } from "./background.ts";
import type { Channel } from "./channel.ts";

/** Raises SessionStart, and waits for the hooks of those formats whose agents do. */
export async function announceStart(channel: Channel, source: SessionSource, session: SessionInfo): Promise<void> {
  const { workspace, background } = channel;
  const plan = channel.plan({ name: "SessionStart", source, session });
  const isAwaited = ({ format }: Lane) => !workspace.adapterOf(format)?.embedding?.startsInBackground;
  const run = (awaited: boolean) => {
    const lanes = plan.lanes.filter(({ lane }) => isAwaited(lane) === awaited);
    const options = { ...plan.options, lanes: plan.options.lanes.filter((lane) => isAwaited(lane) === awaited) };
    return channel.run({ ...plan, lanes, options }, { signal: background.signal }, awaited);
  };
  background.add(run(false));
  const outcome = await unlessAborted(background.signal, run(true));
  channel.keep(outcome?.context ?? []);
  workspace.noteSetup(outcome?.runs ?? []);
}

/** How long a session's end waits for a callback that nothing else would wait for. */
const END_MS = 1500;

/** Lets what is under way finish briefly, then raises SessionEnd. Its hooks have their formats' short timeouts. */
export async function announceEnd(channel: Channel, reason: string, session: SessionInfo): Promise<void> {
  await channel.background.drain();
  const plan = channel.plan({ name: "SessionEnd", reason, session });
  const lanes = plan.options.lanes.map((lane) => {
    const hooks = lane.hooks.map((hook) =>
      hook.async && hook.handler.type === "callback" ? { ...hook, async: false, timeoutMs: END_MS } : hook,
    );
    return lane.late ? { ...lane, hooks } : lane;
  });
  // With no background, an async command is left to finish on its own.
  await channel.run({ ...plan, options: { ...plan.options, lanes } }, { background: undefined });
}
