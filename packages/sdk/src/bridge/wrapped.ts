import {
  type Adapter,
  CrosshookError,
  type DiscoverOptions,
  declareWrapped,
  discover,
  type ExecCall,
  type Hook,
  type Lane,
  originalKey,
  realFolder,
  resembling,
  type Source,
  withStates,
} from "@crosshook/core";
import { isInside } from "@crosshook/core/adapter";
import type { Selection } from "./call.ts";

export interface WrappedOptions extends Pick<DiscoverOptions, "adapters" | "env" | "systemRoot"> {
  host: Adapter;
  call: ExecCall;
}

/** Whether "crosshook disable" or an administrator has stopped it. The host has already heeded its own switches. */
const isStopped = ({ state, inactive }: Hook) => (state === "disabled" || state === "off") && !inactive;

/** Picks the one hook that an `exec` entry holds. */
export function wrappedHook({ host, call, ...options }: WrappedOptions, roots: readonly string[]): Selection {
  const { wrapped } = call;
  const project = call.project === undefined ? undefined : realFolder(call.project);
  const inSession = !project || roots.some((root) => isInside(project, realFolder(root)));
  const { place, context, lanes, switches } = discover({
    ...options,
    roots: inSession ? roots : [...roots, project],
    host: host.format,
    only: resembling(wrapped),
    // The host already runs this folder's hooks.
    trust: (folder, stored) => folder === project || stored(),
  });
  const holder: Source = { file: "", scope: project ? "project" : "user", label: "", project };
  const { value: found, fault } = declareWrapped(wrapped, holder, options.adapters, context);
  if (!found) throw new CrosshookError(`this entry cannot run, as ${fault}`);
  const source = { ...found.source, file: found.source.migratedFrom as string };
  const declaration = { ...found, source, name: `${wrapped.file}:${wrapped.event}` };
  const key = originalKey(declaration);
  const lane = lanes.find(({ format }) => format === found.format) as Lane;
  const entries = lane.hooks.filter(
    (hook) => hook.wrappedIn?.format === host.format && hook.event === found.event && originalKey(hook) === key,
  );
  const { state = "active", why } = (entries.every(isStopped) && entries[0]) || {};
  return {
    place,
    lanes: [
      { ...lane, hooks: withStates([declaration], lane, place, switches).map((hook) => ({ ...hook, state, why })) },
    ],
    // Someone may have deleted the entry that an `ask` would be held over to.
    hears: (event) => entries.some(({ wrappedIn }) => wrappedIn?.event === event),
  };
}
