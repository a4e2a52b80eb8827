import { join, resolve } from "node:path";
import type { Adapter } from "../contract/adapter.ts";
import type { DiscoveryContext } from "../contract/discovery.ts";
import type { Declaration, Hook, Source } from "../contract/hook.ts";
import type { JsonObject, Result } from "../contract/json.ts";
import { lineOf } from "../problem.ts";
import { isObject } from "../toolkit/values.ts";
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
  const value = { hooks: { [wrapped.event]: [listItemOf(adapter, wrapped.handler, wrapped.matcher)] } };
  const document = { file: holder.file, text: "", value, strict: true, line: () => undefined };
  let fault = "it holds no hook";
  const report: DiscoveryContext["report"] = ({ message }) => {
    fault = `the hook in it is not valid: ${message.replace(/\.$/, "")}`;
  };
  const [hook] = adapter.parse(document, { ...holder, migratedFrom }, { ...context, report });
  return hook ? { value: { ...hook, ignoredByAgent: undefined } } : { fault };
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

/** Leaves one of a migrated hook and its entries active, and notes which agents run it on their own. */
export function joinMigratedCopies(hooks: readonly Hook[]): void {
  if (!hooks.some((hook) => hook.wrappedIn)) return;
  const families = new Map<string, Hook[]>();
  for (const hook of hooks) {
    const key = originalKey(hook);
    families.set(key, [...(families.get(key) ?? []), hook]);
  }
  for (const family of families.values()) {
    const active = family.filter(({ state }) => state === "active");
    const entries = active.filter((hook) => hook.wrappedIn);
    if (entries.length === 0) continue;
    const carriedBy = entries.flatMap(({ wrappedIn: entry }) =>
      entry && !entry.ignoredByAgent && !entry.imported ? entry.format : [],
    );
    const original = active.find((hook) => !hook.wrappedIn && !hook.ignoredByAgent);
    const kept = original ?? family.find(({ state }) => state === "disabled") ?? (entries[0] as Hook);
    for (const hook of active) {
      hook.carriedBy = carriedBy;
      if (hook !== kept && (hook.wrappedIn || !original))
        Object.assign(hook, { state: "duplicate", why: `it is the same hook as ${kept.name}` });
    }
  }
}
