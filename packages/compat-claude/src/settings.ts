import { join, resolve } from "node:path";
import {
  asObject,
  asStrings,
  type DiscoveryContext,
  type Document,
  type Env,
  type Source,
} from "@crosshook/core/adapter";

export interface SettingsFile {
  source: Source;
  document: Document;
  /** Whether its switches, variables and lists count. An untrusted project's do not. */
  counts: boolean;
}

export function claudeHome({ home, env }: { home: string; env: Env }): string {
  return env.CLAUDE_CONFIG_DIR ? resolve(env.CLAUDE_CONFIG_DIR) : join(home, ".claude");
}

function managedSources(context: DiscoveryContext): Source[] {
  const folder = context.systemPath(
    context.platform === "darwin" ? "/Library/Application Support/ClaudeCode" : "/etc/claude-code",
  );
  const dropIns = context.files.names(join(folder, "managed-settings.d")).filter((name) => /^[^.].*\.json$/.test(name));
  return ["managed-settings.json", ...dropIns.map((name) => `managed-settings.d/${name}`)].map((name) => ({
    file: join(folder, name),
    scope: "managed",
    label: `claude/${name.replace(/\.json$/, "")}`,
    enforced: true,
  }));
}

/** The settings files that exist, the weakest first. */
export function settingsFiles(context: DiscoveryContext): SettingsFile[] {
  const user: Source = { file: join(claudeHome(context), "settings.json"), scope: "user", label: "claude/user" };
  const inProjects = (name: string, scope: "project" | "local") =>
    context.folders.map(
      ({ path }): Source => ({ file: join(path, ".claude", name), scope, label: `claude/${scope}`, project: path }),
    );
  const shared = inProjects("settings.json", "project").filter(({ file }) => file !== user.file);
  return [user, ...shared, ...inProjects("settings.local.json", "local"), ...managedSources(context)].flatMap(
    (source) => {
      const document = context.files.document(source.file);
      const counts = !source.project || context.folders.some(({ path, trusted }) => path === source.project && trusted);
      return document ? [{ source, document, counts }] : [];
    },
  );
}

/** The file whose `disableAllHooks` is in force. A shared project file can turn hooks off, but not back on. */
export function switchedOffBy(files: readonly SettingsFile[]): Source | undefined {
  let off: Source | undefined;
  for (const { source, document } of files) {
    const value = document.value.disableAllHooks;
    if (value === true) off = source;
    else if (value === false && source.scope !== "project") off = undefined;
  }
  return off;
}

/** What running a hook needs from the settings. */
export type RunSettings = {
  env: Record<string, string>;
  allowedUrls?: string[];
  allowedVariables?: string[];
};

export function runSettings(files: readonly SettingsFile[]): RunSettings {
  const values = files.map(({ document }) => document.value);
  const variables = values
    .flatMap(({ env }) => Object.entries(asObject(env)))
    .filter(([, value]) => typeof value !== "object");
  const merged = (key: string) =>
    values.some((value) => value[key]) ? values.flatMap((value) => asStrings(value[key])) : undefined;
  return {
    env: Object.fromEntries(variables.map(([name, value]) => [name, String(value)])),
    allowedUrls: merged("allowedHttpHookUrls"),
    allowedVariables: merged("httpHookAllowedEnvVars"),
  };
}
