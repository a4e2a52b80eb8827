import { join } from "node:path";
import type { Discovery, DiscoveryContext, Document, Source } from "@crosshook/core/adapter";
import { parseCodexHooks } from "./entries.ts";
import { pluginHooks } from "./plugins.ts";
import { applyReview } from "./review.ts";
import { layersOf, requirements, switchedOffBy } from "./settings.ts";

export function discoverCodex(context: DiscoveryContext): Discovery {
  const layers = layersOf(context);
  if (layers.length === 0) return { hooks: [] };
  const hooksIn = (document: Document | undefined, source: Omit<Source, "file">) =>
    document ? parseCodexHooks(document, { ...source, file: document.file }, context) : [];
  const required = requirements(context);
  const hooks = [
    ...hooksIn(required, { scope: "managed", label: "codex/requirements", enforced: true }),
    ...layers.flatMap(({ folder, source, config }) => [
      ...hooksIn(context.files.document(join(folder, "hooks.json")), source),
      ...hooksIn(config, { ...source, label: `${source.label}.toml` }),
    ]),
    ...pluginHooks(layers, context),
  ];
  const off = switchedOffBy(layers, context);
  for (const hook of hooks) {
    if (off) hook.inactive = { state: "off", why: `hooks = false is set under [features] in ${off}` };
    applyReview(hook, context);
  }
  return { hooks, managedOnly: required?.value.allow_managed_hooks_only === true ? required.file : undefined };
}
