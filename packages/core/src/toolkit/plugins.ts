import { join, resolve } from "node:path";
import type { Files } from "../contract/discovery.ts";
import type { Document } from "../contract/hook.ts";
import type { JsonPath } from "../contract/json.ts";
import { asStrings, isObject } from "./values.ts";

/** A table of events, and the document that holds it. */
export interface HookTable {
  document: Document;
  at: JsonPath;
}

/** The first of a plugin's possible manifests that exists. */
export function pluginManifest(root: string, names: readonly string[], files: Files): Document | undefined {
  const path = names.map((name) => join(root, name)).find((candidate) => files.kind(candidate));
  return path ? files.document(path) : undefined;
}

/**
 * A plugin's hooks: those in `hooks/hooks.json`, and those that its manifest names or holds. With `namedReplaces`, a
 * file that the manifest names takes the place of the usual one.
 */
export function pluginTables(
  root: string,
  manifest: Document | undefined,
  files: Files,
  namedReplaces: boolean,
): HookTable[] {
  const declared = manifest?.value.hooks;
  const named = typeof declared === "string" ? [declared] : asStrings(declared);
  const paths = namedReplaces && named.length > 0 ? named : ["hooks/hooks.json", ...named];
  const tables = [...new Set(paths.map((path) => resolve(root, path)))].flatMap((path): HookTable[] => {
    const document = files.document(path);
    return document ? [{ document, at: ["hooks"] }] : [];
  });
  if (manifest && isObject(declared))
    tables.push({ document: manifest, at: declared.hooks ? ["hooks", "hooks"] : ["hooks"] });
  return tables;
}
