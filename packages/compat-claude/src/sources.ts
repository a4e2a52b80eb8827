import { join } from "node:path";
import { asNumber, type Declaration, type Discovery, type DiscoveryContext } from "@crosshook/core/adapter";
import { parseClaudeHooks } from "./entries.ts";
import { pluginHooks } from "./plugins.ts";
import { runSettings, settingsFiles, switchedOffBy } from "./settings.ts";

/** Claude reads `~/.claude/settings.local.json` only when it starts in the home folder. Grok imports it everywhere. */
function hooksOnlyGrokImports(context: DiscoveryContext): Declaration[] {
  const file = join(context.home, ".claude", "settings.local.json");
  const document = context.folders.some(({ path }) => path === context.home) ? undefined : context.files.document(file);
  const hooks = document
    ? parseClaudeHooks(document, { file, scope: "user", label: "claude/user.local" }, context)
    : [];
  const why = "Claude Code does not read this file, so its hooks run only under Grok; move them to settings.json";
  return hooks.map((hook) => ({
    ...hook,
    ignoredByAgent: why,
    inactive: context.host === "grok" ? undefined : { state: "off", why },
  }));
}

/** The hooks of a session's end share one short budget, which a settings file's longest timeout raises. */
function shareEndBudget(hooks: readonly Declaration[], { env, folders }: DiscoveryContext): void {
  const ending = hooks.filter(({ event }) => event === "SessionEnd");
  const counts = ({ source }: Declaration) =>
    !source.plugin && !folders.some(({ path, trusted }) => path === source.project && !trusted);
  const longestMs = ending.filter(counts).reduce((most, { timeoutMs }) => Math.max(most, timeoutMs), 1500);
  const budgetMs = Number(env.CLAUDE_CODE_SESSIONEND_HOOKS_TIMEOUT_MS) || Math.min(longestMs, 60_000);
  for (const hook of ending)
    hook.timeoutMs = asNumber(hook.entry.timeout) ? Math.min(hook.timeoutMs, budgetMs) : budgetMs;
}

export function discoverClaude(context: DiscoveryContext): Discovery {
  const files = settingsFiles(context);
  const counted = files.filter(({ counts }) => counts);
  const fromSettings = files.flatMap(({ document, source }) => parseClaudeHooks(document, source, context));
  const hooks = [...hooksOnlyGrokImports(context), ...fromSettings, ...pluginHooks(files, context)];
  const off = switchedOffBy(counted);
  for (const hook of hooks) {
    const { scope, project, enforced } = hook.source;
    if (off && (off.enforced || !enforced))
      hook.inactive = { state: "off", why: `disableAllHooks is set in ${off.file}` };
    if (scope === "project" && project === context.gitRoot && project !== context.start) {
      hook.ignoredByAgent ??= "Claude Code reads this file only when it starts in that very folder";
    }
  }
  shareEndBudget(hooks, context);
  const pinned = counted.find(({ source, document }) => source.enforced && document.value.allowManagedHooksOnly);
  return { hooks, settings: runSettings(counted), managedOnly: pinned?.source.file };
}
