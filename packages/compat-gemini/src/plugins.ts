import { join } from "node:path";
import { asString, asStrings, type Declaration, type DiscoveryContext, valueAt } from "@crosshook/core/adapter";
import { parseGeminiHooks } from "./entries.ts";
import { geminiHome } from "./settings.ts";

/** Each rule is a folder, with `*` for those below it and `!` to disable. The last one that fits decides. */
function isEnabled(rules: readonly string[], folder: string): boolean {
  const here = join(folder, "/");
  const decisive = rules.findLast((rule) => {
    const path = rule.replace(/^!/, "");
    return path.endsWith("*") ? here.startsWith(path.slice(0, -1)) : here === path;
  });
  return !decisive?.startsWith("!");
}

/** The hooks of Gemini's plugins, which it calls extensions. */
export function pluginHooks(context: DiscoveryContext): Declaration[] {
  const { files } = context;
  const folder = join(geminiHome(context), "extensions");
  return files.names(folder).flatMap((child) => {
    const installed = files.document(join(folder, child, ".gemini-extension-install.json"))?.value;
    const root = (installed?.type === "link" && asString(installed.source)) || join(folder, child);
    const file = join(root, "hooks", "hooks.json");
    const manifest = files.kind(file) && files.document(join(root, "gemini-extension.json"));
    const document = manifest && files.document(file);
    if (!document) return [];
    const name = asString(manifest.value.name) ?? child;
    const source = { file, scope: "plugin", label: `gemini/extension/${name}`, plugin: { name, root } } as const;
    const hooks = parseGeminiHooks(document, source, context);
    const switches = join(folder, "extension-enablement.json");
    if (isEnabled(asStrings(valueAt(files.document(switches)?.value, [name, "overrides"])), context.start))
      return hooks;
    return hooks.map((hook) => ({
      ...hook,
      inactive: { state: "off", why: `${switches} disables its extension here` },
    }));
  });
}
