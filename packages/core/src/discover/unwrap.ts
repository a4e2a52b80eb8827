import { join, resolve } from "node:path";
import type { Adapter } from "../contract/adapter.ts";
import type { DiscoveryContext } from "../contract/discovery.ts";
import type { Declaration, Hook, Source } from "../contract/hook.ts";
import type { JsonObject, Result } from "../contract/json.ts";
import { lineOf } from "../problem.ts";
import { isObject, messageOf, setsOf } from "../toolkit/values.ts";
import { execCallIn, type Wrapped } from "./exec-line.ts";

/** The item of an event's list that declares one handler in a format. */
export function listItemOf(adapter: Adapter, handler: JsonObject, matcher?: string): JsonObject {
  return adapter.listItem?.(handler, matcher) ?? { matcher, hooks: [{ type: "command", ...handler }] };
}

/** Reads a wrapped hook as its own format does. `holder` is the source of the entry that wraps it. */
export function declareWrapped(
  wrapped: Wrapped,
  holder: Source,
  adapters: readonly Adapter[],
  context: DiscoveryContext,
): Result<Declaration> {
  const adapter = adapters.find(({ format }) => format === wrapped.format);
  if (!adapter) return { fault: `no adapter reads the format ${JSON.stringify(wrapped.format)}` };
  const migratedFrom = wrapped.file.startsWith("~/")
    ? join(context.home, wrapped.file.slice(2))
    : resolve(holder.project ?? context.home, wrapped.file);
  let fault = "it holds no hook";
  const report: DiscoveryContext["report"] = ({ message }) => {
    fault = `the hook in it is not valid: ${message.replace(/\.$/, "")}`;
  };
  try {
    const value = { hooks: { [wrapped.event]: [listItemOf(adapter, wrapped.handler, wrapped.matcher)] } };
    const document = { file: holder.file, text: "", value, strict: true, line: () => undefined };
    const [hook] = adapter.parse(document, { ...holder, migratedFrom }, { ...context, report, only: undefined });
    return hook ? { value: { ...hook, ignoredByAgent: undefined } } : { fault };
  } catch (error) {
    return { fault: `the ${adapter.format} adapter failed (${messageOf(error)})` };
  }
}

/** An `exec` entry is the hook that it wraps. One that cannot be read is reported, and any other entry is itself. */
export function unwrap(entry: Declaration, adapters: readonly Adapter[], context: DiscoveryContext): Declaration[] {
  const call = execCallIn(entry.handler);
  if (!call) return [entry];
  const { value: hook, fault } = call.value
    ? declareWrapped(call.value.wrapped, entry.source, adapters, context)
    : { value: undefined, fault: call.fault };
  if (!hook) {
    const message = `This "crosshook exec" entry does not run, as ${fault}. Correct it, or migrate the hook again.`;
    context.report({ severity: "error", file: entry.source.file, line: lineOf(entry), message });
    return [];
  }
  const { name, document, path, inactive, ignoredByAgent } = entry;
  return [{ ...hook, name, document, path, inactive, ignoredByAgent, imported: true, wrappedIn: entry }];
}

/** Equal for a hook and for each entry that wraps it, as long as neither has been changed. */
export function originalKey({ format, source, event, matcherText = "", entry }: Declaration): string {
  const sorted = (_key: string, value: unknown) =>
    isObject(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;
  return JSON.stringify(
    [format, source.project, source.migratedFrom ?? source.file, event, matcherText, entry],
    sorted,
  );
}

/**
 * Makes one hook of a migrated hook and its entries: disabling any of them disables all, and otherwise one stays active.
 * It also notes which agents run it on their own.
 */
export function joinMigratedCopies(hooks: readonly Hook[], linesOf: (hook: Hook) => string[]): void {
  if (!hooks.some((hook) => hook.wrappedIn)) return;
  for (const family of setsOf(hooks, originalKey)) {
    if (!family.some((hook) => hook.wrappedIn)) continue;
    const sharedLines = family.toSorted((a, b) => Number(!!a.wrappedIn) - Number(!!b.wrappedIn)).flatMap(linesOf);
    for (const hook of family) hook.sharedLines = sharedLines;
    const active = family.filter(({ state }) => state === "active");
    const listed = family.find(({ state, inactive }) => state === "disabled" && !inactive);
    for (const hook of listed ? active : [])
      if (!hook.source.enforced) Object.assign(hook, { state: "disabled", why: listed?.why });
    const entries = active.filter((hook) => hook.wrappedIn && hook.state === "active");
    const [first] = entries;
    if (!first) continue;
    const carriers = entries.map(
      ({ wrappedIn: entry }) => entry && !entry.ignoredByAgent && !entry.imported && entry.format,
    );
    const carriedBy = [...new Set(carriers.filter((format) => typeof format === "string"))];
    const original = active.find((hook) => !hook.wrappedIn && !hook.ignoredByAgent && hook.state === "active");
    const kept = original ?? first;
    for (const hook of active) {
      hook.carriedBy = carriedBy;
      if (hook !== kept && hook.state === "active" && (hook.wrappedIn || !original))
        Object.assign(hook, {
          state: "duplicate",
          why: `it is ${hook.wrappedIn ? "a migrated copy" : "the original"} of ${kept.name}, and the two run as one`,
        });
    }
  }
}

/** A migrated hook may take several entries of a file. They count as one, unless some are stopped and others not. */
export function withoutFurtherEntries(hooks: readonly Hook[]): Hook[] {
  const sets = setsOf(hooks, (hook) => {
    const state = hook.state === "duplicate" ? "active" : hook.state;
    return hook.wrappedIn && JSON.stringify([hook.source.file, state, hook.ignoredByAgent]) + originalKey(hook);
  });
  const further = new Set(sets.flatMap((set) => set.slice(1)));
  return hooks.filter((hook) => !further.has(hook));
}
