import { resolve } from "node:path";
import { CrosshookError, type Hook } from "@crosshook/core";
import { count } from "@crosshook/core/adapter";
import { describeHook, type HookRow } from "../describe.ts";
import type { Change, Workplace } from "./change.ts";
import { setTrust } from "./trust-store.ts";

const projectRows = (hooks: readonly Hook[]) => hooks.filter(({ source }) => source.project).map(describeHook);

/** The hooks that a folder brings, in the states that they would have if it were trusted. */
export function hooksToTrust({ cwd, load }: Workplace, folder: string): HookRow[] {
  return projectRows(load({ roots: [resolve(cwd, folder)], trust: () => true }).hooks);
}

export function changeTrust({ cwd, load, trustIf }: Workplace, path: string, trusted: boolean): Change {
  const roots = [resolve(cwd, path)];
  const { place } = load({ roots });
  if (trustIf && place.folders.every((each) => trustIf(each.path, trusted) !== trusted))
    throw new CrosshookError(`This program decides by itself whether ${place.start} is trusted. Change it there.`);
  const { folder, store, changed, ...now } = setTrust(resolve(cwd, path), trusted, place);
  const hooks = projectRows(load({ roots }).hooks);
  if (now.trusted !== trusted) {
    const why = trusted
      ? `is not trusted, since the store, ${store}, lies inside it. Point GROK_HOME elsewhere`
      : "is still trusted. The home folder and / always are, and every folder is while GROK_FOLDER_TRUST=0 or [folder_trust] enabled = false is set";
    throw new CrosshookError(`${folder} ${why}.`);
  }
  const message = trusted
    ? [
        `${folder} is ${changed ? "now" : "already"} trusted: its ${count(hooks.length, "hook")} may run, and so may any that are added later.`,
        `The grant is Grok's own, in ${store}. In Grok it also allows the project's MCP and LSP servers, instructions and skills.`,
      ]
    : [`${folder} is not trusted: crosshook and Grok skip its hooks. Other agents keep their own trust.`];
  return { changed, message, hooks };
}
