import { existsSync } from "node:fs";
import { type Adapter, type Reply, type User, userOf } from "@crosshook/core";
import { asNumber, asString, isObject, parseJson } from "@crosshook/core/adapter";
import { builtInAdapters, configFile, reserveStdout } from "@crosshook/sdk/engine";

/** What `--adapter` named. A person who types a path has chosen that file; an agent's entry runs in any folder. */
export interface Named {
  specifiers: readonly string[];
  typed: boolean;
}

let onCommandLine: Named = { specifiers: [], typed: true };

/** Makes these count for the command that is about to run. */
export function nameAdapters(specifiers: readonly string[]): void {
  onCommandLine = { specifiers, typed: true };
}

/** The usual place is tried too, so that a project cannot hide the user's adapters by setting a variable. */
function configFiles(user: User): string[] {
  return [...new Set([configFile(user), configFile({ ...user, env: {} })])].filter((file) => existsSync(file));
}

/** The adapters that a command works with. An agent's entry passes its own `--adapter` values. */
export async function loadAdapters(inEntry?: readonly string[]): Promise<readonly Adapter[]> {
  const named = inEntry ? { specifiers: inEntry, typed: false } : onCommandLine;
  const user = userOf({});
  const configs = configFiles(user);
  if (configs.length + named.specifiers.length === 0) return builtInAdapters;
  // What an adapter logs would spoil the reply.
  if (inEntry) reserveStdout();
  return (await import("./outside/load.ts")).withOutsideAdapters(builtInAdapters, { user, configs, named });
}

/** The reply in an entry's `--refusal`, if one of the formats that it needs has no adapter. */
export function refusalWithout(
  formats: readonly string[],
  adapters: readonly Adapter[],
  refusal: string | undefined,
): Reply | undefined {
  if (!refusal || formats.every((name) => adapters.some(({ format }) => format === name))) return undefined;
  const reply = parseJson(refusal);
  if (!isObject(reply)) return undefined;
  return { stdout: asString(reply.stdout) ?? "", stderr: asString(reply.stderr), exitCode: asNumber(reply.exitCode) };
}

/**
 * Entries outlive the command that writes them, so the adapters that it was given go into the user's configuration.
 * Returns the function that does this. A fault in them or in that file is thrown at once, before anything is written.
 */
export async function planToKeepAdapters(): Promise<() => void> {
  const { specifiers } = onCommandLine;
  if (specifiers.length === 0) return () => {};
  const user = userOf({});
  return (await import("./outside/keep.ts")).planToKeep(specifiers, user, configFiles(user));
}
