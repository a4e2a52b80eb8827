import type { Declaration, Handler, Matcher } from "../contract/hook.ts";
import type { Result } from "../contract/json.ts";

export interface CallbackOptions extends Pick<Declaration, "format" | "name" | "event" | "timeoutMs"> {
  matcher: Result<Matcher>;
  matcherText?: string;
  /** What the host gave as its function. */
  callback: unknown;
  call: Extract<Handler, { type: "callback" }>["call"];
}

/** Declares a function of the host's as a hook. A mistake in it is the caller's bug, so this throws. */
export function declareCallback({ matcher, callback, call, ...rest }: CallbackOptions): Declaration {
  if (typeof callback !== "function") throw new TypeError(`The hook ${rest.name} is not a function.`);
  if (!matcher.value) throw new TypeError(`The hook ${rest.name} cannot be used: ${matcher.fault}.`);
  return {
    ...rest,
    source: { file: "", scope: "session", label: rest.name },
    entry: {},
    spelledEvent: rest.event,
    matcher: matcher.value,
    handler: { type: "callback", call },
    // No agent knows of it, so none runs it as its own.
    imported: true,
  };
}

/** The groups that a host gave for an event. It throws if they are not groups. */
export function callbackGroups<Group extends { hooks: unknown }>(
  list: readonly Group[],
  event: string,
): readonly Group[] {
  if (Array.isArray(list) && list.every((group) => Array.isArray(group?.hooks))) return list;
  throw new TypeError(`The callbacks of ${event} must be a list of groups: [{ matcher, hooks: [callback] }].`);
}

/** Hooks of a subagent's front matter, with those that wait for a stop waiting for the subagent's. */
export function atSubagentStop(hooks: readonly Declaration[], stop: string, subagentStop: string): Declaration[] {
  return hooks.map((hook) => (hook.event === stop ? { ...hook, event: subagentStop } : hook));
}
