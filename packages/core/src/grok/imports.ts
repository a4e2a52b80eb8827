import {
  asObject,
  asStrings,
  type DiscoveryContext,
  type Document,
  type JsonPath,
  SWITCHED_OFF,
  valueAt,
} from "../adapter.ts";
import { bridgeFile, configFile, grokHome, switchIn } from "./paths.ts";

/** The comment on a `[compat]` switch that `install` wrote. Such a switch is meant for Grok, not for crosshook. */
export const INSTALL_MARK = "# crosshook";

/** The formats that the user has told Grok not to import, each with the place that says so. */
export function importsOff(layers: readonly Document[], context: DiscoveryContext): Record<string, string> {
  const { env, files } = context;
  // Grok drops the marks, with all other comments, whenever it saves its settings.
  const listed = () => asStrings(valueAt(files.document(bridgeFile(grokHome(context)))?.value, SWITCHED_OFF));
  const off = new Map<string, string>();
  for (const layer of layers) {
    const isUsers = (path: JsonPath) =>
      !(layer.file === configFile(context) && listed().includes(path.join("."))) &&
      !layer.text.split("\n")[(layer.line(path) ?? 0) - 1]?.includes(INSTALL_MARK);
    for (const [vendor, table] of Object.entries(asObject(layer.value.compat))) {
      if (asObject(table).hooks === false && isUsers(["compat", vendor, "hooks"]))
        off.set(vendor, `[compat.${vendor}] in ${layer.file}`);
    }
    for (const [key, table] of Object.entries(layer.value)) {
      if (key.endsWith("_compat") && asObject(table).imported === true)
        off.set(key.replace(/_compat$/, ""), `[${key}] in ${layer.file}`);
    }
  }
  for (const name of Object.keys(env)) {
    const vendor = /^GROK_(\w+)_HOOKS_ENABLED$/.exec(name)?.[1]?.toLowerCase();
    const on = vendor ? switchIn(env[name]) : undefined;
    if (vendor && on === true) off.delete(vendor);
    if (vendor && on === false) off.set(vendor, name);
  }
  return Object.fromEntries(off);
}
