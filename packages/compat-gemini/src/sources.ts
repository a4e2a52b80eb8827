import { asString, type Declaration, type Discovery, type DiscoveryContext } from "@crosshook/core/adapter";
import { parseGeminiHooks } from "./entries.ts";
import { pluginHooks } from "./plugins.ts";
import { disabledNames, settingIn, settingsFiles } from "./settings.ts";
import { mayHaveSkippedTrust } from "./trust.ts";

export const TRUST_IN_DOUBT = "Gemini CLI may have been started with --skip-trust, which does not load this file";
export const OTHER_FOLDER = "Gemini CLI reads this file only when it starts in that very folder";

export function discoverGemini(context: DiscoveryContext): Discovery {
  const files = settingsFiles(context);
  const fromSettings = files.flatMap(({ document, source, skipped }) =>
    parseGeminiHooks(document, source, context).map(
      (hook): Declaration => (skipped ? { ...hook, inactive: { state: "off", why: skipped } } : hook),
    ),
  );
  const hooks = [...fromSettings, ...pluginHooks(context)];
  const enabled = settingIn(files, ["hooksConfig", "enabled"]);
  const disabled = disabledNames(files);
  for (const hook of hooks) {
    const { entry, source } = hook;
    const listedIn = disabled.get(asString(entry.name || entry.command) ?? "");
    if (listedIn) hook.inactive ??= { state: "disabled", why: `it is listed in hooksConfig.disabled of ${listedIn}` };
    if (enabled.value === false)
      hook.inactive = { state: "off", why: `hooksConfig.enabled is false in ${enabled.file}` };
    if (source.project && source.project !== context.start) hook.ignoredByAgent ??= OTHER_FOLDER;
    if (source.project && mayHaveSkippedTrust(context)) hook.ignoredByAgent ??= TRUST_IN_DOUBT;
  }
  const redaction = ["enabled", "allowed", "blocked"].map((key) => [
    key,
    settingIn(files, ["security", "environmentVariableRedaction", key]).value,
  ]);
  return { hooks, settings: { redaction: Object.fromEntries(redaction) } };
}
