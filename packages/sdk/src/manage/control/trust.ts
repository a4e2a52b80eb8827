import { resolve } from "node:path";
import { CrosshookError, type Hook, type HookSet, hookFiles, isAlwaysTrusted } from "@crosshook/core";
import { asObject, count } from "@crosshook/core/adapter";
import { describeHook, type HookRow, hookLabel } from "../describe.ts";
import type { Change, Workplace } from "./change.ts";
import { setTrust } from "./trust-store.ts";

const projectRows = (hooks: readonly Hook[]) => hooks.filter(({ source }) => source.project).map(describeHook);

/** What trusting a folder would do. */
export interface TrustPreview {
  /** Whether it is trusted already. */
  trusted: boolean;
  /** The hooks that it brings, in the states that they would have. */
  hooks: HookRow[];
  /** What its settings do beyond the commands that `hooks` shows, a sentence or two to a line. */
  cautions: string[];
}

function stoppedHooks(without: HookSet, trusted: HookSet): string[] {
  const after = new Map(trusted.hooks.map((hook) => [hook.id, hook]));
  return without.hooks.flatMap((hook) => {
    const then = after.get(hook.id);
    if (hook.state !== "active" || then?.state === "active" || then?.state === "duplicate") return [];
    const why = then?.why ?? `its settings leave out ${hook.source.file}`;
    return `The project turns off your hook ${hookLabel(hook)} here: ${why}.`;
  });
}

/** A variable such as `PATH` or `BASH_ENV` changes what a hook runs. Values may be secret, so only names show. */
function changedVariables(without: HookSet, trusted: HookSet): string[] {
  return trusted.lanes.flatMap(({ format, settings }, index) => {
    const before = asObject(without.lanes[index]?.settings.env);
    const names = Object.entries(asObject(settings.env)).flatMap(([name, value]) =>
      before[name] === value ? [] : name,
    );
    return names.length > 0 ? `The project sets ${names.join(", ")} for every ${format} hook here, yours too.` : [];
  });
}

function ownVariables({ hooks }: HookSet): string[] {
  return hooks.flatMap((hook) => {
    const names = hook.source.project ? Object.keys(asObject(hook.entry.env)) : [];
    return names.length > 0 ? `The hook ${hookLabel(hook)} sets ${names.join(", ")} for itself.` : [];
  });
}

function cautionsOf(load: Workplace["load"], roots: readonly string[]): string[] {
  const [without, trusted] = [load({ roots, trust: () => false }), load({ roots, trust: () => true })];
  return [...stoppedHooks(without, trusted), ...changedVariables(without, trusted), ...ownVariables(trusted)];
}

function rootsAt(cwd: string, path: string): [string] {
  const folder = resolve(cwd, path);
  if (hookFiles(() => {}).kind(folder) !== "folder")
    throw new CrosshookError(`${folder} is not a folder. Name the project's folder.`);
  return [folder];
}

export function previewTrust({ cwd, load }: Workplace, path: string): TrustPreview {
  const roots = rootsAt(cwd, path);
  return {
    trusted: load({ roots }).place.folders.every(({ trusted }) => trusted),
    hooks: projectRows(load({ roots, trust: () => true }).hooks),
    cautions: cautionsOf(load, roots),
  };
}

export function changeTrust({ cwd, load, trustIf }: Workplace, path: string, trusted: boolean): Change {
  const roots = rootsAt(cwd, path);
  const { place } = load({ roots });
  if (trustIf && place.folders.every((each) => trustIf(each.path, trusted) !== trusted))
    throw new CrosshookError(`This program decides by itself whether ${place.start} is trusted. Change it there.`);
  const { folder, store, changed, ...now } = setTrust(roots[0], trusted, place);
  const hooks = projectRows(load({ roots }).hooks);
  if (now.trusted !== trusted) {
    const why = trusted
      ? `is not trusted, since the store, ${store}, lies inside it. Point GROK_HOME elsewhere`
      : "is still trusted. The home folder and / always are, and every folder is while GROK_FOLDER_TRUST=0 or [folder_trust] enabled = false is set";
    throw new CrosshookError(`${folder} ${why}.`);
  }
  if (isAlwaysTrusted(folder, place)) {
    const message = [
      `${folder} is always trusted, but that grants nothing to the folders below. Trust each project by itself.`,
    ];
    return { changed, message, hooks };
  }
  const message = trusted
    ? [
        `${folder} is ${changed ? "now" : "already"} trusted: its ${count(hooks.length, "hook")} may run, and so may any that are added later.`,
        ...cautionsOf(load, roots),
        `The grant is Grok's own, in ${store}. In Grok it also allows the project's MCP and LSP servers, instructions and skills.`,
      ]
    : [`${folder} is not trusted: crosshook and Grok skip its hooks. Other agents keep their own trust.`];
  return { changed, message, hooks };
}
