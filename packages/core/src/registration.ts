import type { Adapter } from "./contract/adapter.ts";
import { CrosshookError } from "./problem.ts";
import { asObject } from "./toolkit/values.ts";

/** The versions of the adapter contract that this engine runs. */
const CONTRACTS: readonly number[] = [1];

const REQUIRED = {
  "": ["discover", "parse"],
  "dialect.": ["present", "presentOwn", "invoke", "read"],
  "host.": ["recognises", "decode", "abilities", "reply"],
};

const isAsync = (value: unknown) => typeof value === "function" && value.constructor.name === "AsyncFunction";

/** Why the engine cannot run this as an adapter, in whole sentences that say what to upgrade. */
export function adapterFault(candidate: unknown): string | undefined {
  const adapter = asObject(candidate);
  const { contract, format, title } = adapter;
  if (typeof format !== "string" || !/^[a-z][a-z0-9-]*$/.test(format))
    return 'An adapter needs a "format" that is one lower-case word.';
  if (typeof contract !== "number")
    return `The ${format} adapter states no contract. Give it "contract: ${CONTRACTS.at(-1)}".`;
  if (!CONTRACTS.includes(contract)) {
    const outdated =
      contract > Math.max(...CONTRACTS)
        ? "@crosshook/cli, or @crosshook/sdk and @crosshook/core in a program that embeds them"
        : `the package that holds the ${format} adapter`;
    return `The ${format} adapter is written for contract ${contract}, and this crosshook runs contract ${CONTRACTS.join(" and ")}. Upgrade ${outdated}.`;
  }
  const missing: string[] = [];
  for (const [prefix, names] of Object.entries(REQUIRED)) {
    const part = prefix ? asObject(adapter[prefix.slice(0, -1)]) : adapter;
    for (const name of names) if (typeof part[name] !== "function") missing.push(prefix + name);
    // Nothing would wait for it, and what it threw would end the process.
    const late = Object.keys(part).find((name) => name !== "manage" && isAsync(part[name]));
    if (late)
      return `The ${format} adapter's ${prefix}${late} is async, which only manage may be. Report this to its author.`;
  }
  if (typeof title !== "string") missing.push("title");
  if (!asObject(adapter.host).tools) missing.push("host.tools");
  return missing.length > 0
    ? `The ${format} adapter lacks ${missing.join(", ")}. Report this to its author.`
    : undefined;
}

/** Throws a `CrosshookError` unless the engine can run all of these adapters together. */
export function requireAdapters(adapters: readonly Adapter[]): void {
  const formats = new Set<string>();
  for (const adapter of adapters) {
    const fault = adapterFault(adapter);
    if (fault) throw new CrosshookError(fault);
    if (formats.has(adapter.format))
      throw new CrosshookError(`Two adapters have the format "${adapter.format}". Leave one of them out.`);
    formats.add(adapter.format);
  }
}
