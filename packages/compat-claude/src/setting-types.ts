import { type Document, isObject, type JsonPath, valueAt } from "@crosshook/core/adapter";

/** The settings that people most often edit by hand. Claude has many more, and checks them all. */
const TYPES: Readonly<Record<string, "object" | "list" | "string" | "number" | "boolean">> = {
  permissions: "object",
  "permissions.allow": "list",
  "permissions.deny": "list",
  "permissions.ask": "list",
  env: "object",
  model: "string",
  disableAllHooks: "boolean",
  enabledPlugins: "object",
  statusLine: "object",
  cleanupPeriodDays: "number",
  includeCoAuthoredBy: "boolean",
};

/** A setting whose value is of the wrong type, over which Claude skips the whole file. */
export function mistypedSetting({ value }: Document): { path: JsonPath; type: string } | undefined {
  for (const [name, type] of Object.entries(TYPES)) {
    const path = name.split(".");
    const found = valueAt(value, path) ?? undefined;
    const foundType = Array.isArray(found) ? "list" : isObject(found) ? "object" : typeof found;
    if (found !== undefined && foundType !== type) return { path, type };
  }
  return undefined;
}
