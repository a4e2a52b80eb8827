import { CrosshookError, disabledHooksFile, disabledLines, type Hook, originalKey } from "@crosshook/core";
import { describeHook, hookLabel } from "../describe.ts";
import { addLine, removeLines } from "../files/list-file.ts";
import type { Change, Workplace } from "./change.ts";

/** The hook with this id, the one whose id starts so, or the one with this full name. */
export function findHook(hooks: readonly Hook[], query: string): Hook {
  const wanted = query.trim();
  const found = wanted ? hooks.filter(({ id, name }) => id.startsWith(wanted.toLowerCase()) || name === wanted) : [];
  const [first, second] = found;
  if (!first)
    throw new CrosshookError(`No hook here has the id ${JSON.stringify(wanted)}. "crosshook list" shows the ids.`);
  if (!second) return first;
  const some = found.slice(0, 5).map(({ id, name }) => `${id} (${name})`);
  throw new CrosshookError(
    `${found.length} hooks fit ${JSON.stringify(wanted)}: ${some.join(", ")}. Give more of the id.`,
  );
}

const originalOf = (hook: Hook, hooks: readonly Hook[]) =>
  (hook.wrappedIn && hooks.find((other) => !other.wrappedIn && originalKey(other) === originalKey(hook))) || hook;

/** What the user would not expect of disabling this hook. */
function cautions(hook: Hook, { adapters }: Workplace): string[] {
  if (hook.format === "grok" && !hook.wrappedIn) {
    const where = hook.source.scope === "project" ? " in every project" : "";
    return [`Grok knows it by its position, as ${hook.name}, so whichever hook stands there${where} is off.`];
  }
  const title = adapters.find(({ format }) => format === hook.format)?.title;
  const natively = `${title} runs this hook itself, and still will. To stop that too, take it out of ${hook.source.file}.`;
  return hook.ignoredByAgent || hook.imported || hook.inactive ? [] : [natively];
}

/** Enables or disables a hook in Grok's `disabled-hooks`. */
export function setEnabled(workplace: Workplace, query: string, enabled: boolean): Change {
  const before = workplace.load();
  const hook = findHook(before.hooks, query);
  if (!enabled && hook.source.enforced) {
    throw new CrosshookError(
      `${hook.id} is a managed hook, which cannot be disabled. Ask whoever looks after ${hook.source.file}.`,
    );
  }
  const [file, lines] = [disabledHooksFile(before.place), disabledLines(hook)];
  const changed = enabled ? removeLines(file, (line) => lines.includes(line)) : addLine(file, lines[0] as string);

  const states = new Map(before.hooks.map(({ id, state }) => [id, state]));
  const { hooks } = workplace.load();
  const now = hooks.find(({ id }) => id === hook.id) ?? hook;
  const others = hooks.filter(({ id, state }) => id !== hook.id && state !== states.get(id));
  const message = [
    `${hookLabel(hook)} is ${changed ? "now" : "already"} ${enabled ? "enabled" : "disabled"}.`,
    ...(enabled && now.why ? [`It still does not run: ${now.why}.`] : []),
    ...(enabled ? [] : cautions(originalOf(hook, hooks), workplace)),
    ...(!enabled && now.state === "active" ? ["It still runs: the host has enabled it."] : []),
    ...others.map((other) => `${hookLabel(other)}, in ${other.source.file}, is now ${other.state} as a result.`),
  ];
  return { changed, message, hooks: [now, ...others].map(describeHook) };
}
