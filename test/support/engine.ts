import {
  type Action,
  type DiscoverOptions,
  discover,
  dispatch,
  type EventBody,
  type HookSet,
  type Outcome,
  type PlanOptions,
  type Runtime,
} from "@crosshook/core";
import { adapterNamed, builtInAdapters } from "@crosshook/sdk/engine";
import { sampleCall, sampleEvents } from "@crosshook/sdk/manage";
import { bareEnv, type Scratch } from "./scratch.ts";

/** Loads a scratch folder's hooks in this process. `/` is the folder `system` beside its home. */
export function load(scratch: Scratch, options: Partial<DiscoverOptions> = {}): HookSet {
  const env = { ...bareEnv(scratch.home), ...options.env };
  return discover({
    adapters: builtInAdapters,
    roots: [scratch.project],
    systemRoot: `${scratch.root}/system`,
    ...options,
    env,
  });
}

export const shell = (command: string): Action => ({ kind: "shell", command });

export type SendOptions = Partial<DiscoverOptions & Runtime & Pick<PlanOptions, "memory">>;

/** Sends an event, or the gate before an action, through a scratch folder's hooks as this host would. */
export function send(
  scratch: Scratch,
  host: string,
  what: EventBody | Action,
  options: SendOptions = {},
): Promise<Outcome> {
  const adapter = adapterNamed(host, options.adapters ?? builtInAdapters);
  const { lanes, place } = load(scratch, { host, ...options });
  const [event] = sampleEvents(adapter, "kind" in what ? sampleCall(what) : what, place);
  if (!event) throw new Error(`${host} raises no such event`);
  const runtime = { tools: adapter.host.tools, scratchFolder: () => scratch.tmp, trace: true, ...options };
  return dispatch(event, { lanes, place, unfold: true, memory: options.memory }, runtime);
}

export const statesOf = ({ hooks }: HookSet): string[] => hooks.map(({ state }) => state);
export const messagesOf = ({ problems }: Pick<Outcome, "problems"> | HookSet): string =>
  problems.map(({ message }) => message).join("\n");
