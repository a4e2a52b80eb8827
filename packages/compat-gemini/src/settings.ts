import { dirname, join, resolve } from "node:path";
import {
  asStrings,
  type DiscoveryContext,
  type Document,
  type Json,
  type JsonPath,
  type Place,
  type Source,
  valueAt,
} from "@crosshook/core/adapter";

export interface SettingsFile {
  document: Document;
  source: Source;
  /** Its switches count, as those of an untrusted project do not. */
  counts: boolean;
  /** Why Gemini passes over it. */
  skipped?: string;
}

export function geminiHome({ home, env }: Pick<Place, "home" | "env">): string {
  return resolve(env.GEMINI_CLI_HOME || home, ".gemini");
}

function whySkipped(file: string, { files }: DiscoveryContext): string | undefined {
  for (let folder = dirname(file); ; folder = dirname(folder)) {
    if (files.isWorldWritable(folder)) return `any user may write to ${folder}, so Gemini CLI passes over this file`;
    if (folder === dirname(folder)) return undefined;
  }
}

/** The settings files that exist, lowest first. */
export function settingsFiles(context: DiscoveryContext): SettingsFile[] {
  const { env, folders, files, platform } = context;
  const systemFolder = platform === "darwin" ? "/Library/Application Support/GeminiCli" : "/etc/gemini-cli";
  const system = resolve(env.GEMINI_CLI_SYSTEM_SETTINGS_PATH || context.systemPath(`${systemFolder}/settings.json`));
  const defaults = resolve(env.GEMINI_CLI_SYSTEM_DEFAULTS_PATH || join(dirname(system), "system-defaults.json"));
  const user = join(geminiHome(context), "settings.json");
  const projects = folders.map(({ path }): Source => {
    return { file: join(path, ".gemini", "settings.json"), scope: "project", label: "gemini/project", project: path };
  });
  const sources: Source[] = [
    { file: defaults, scope: "managed", label: "gemini/defaults" },
    { file: user, scope: "user", label: "gemini/user" },
    ...projects.filter(({ file }) => file !== user),
    { file: system, scope: "managed", label: "gemini/system", enforced: true },
  ];
  return sources.flatMap((source) => {
    const document = files.document(source.file);
    if (!document) return [];
    const skipped = source.file === defaults ? whySkipped(defaults, context) : undefined;
    const trusted = !folders.some((folder) => folder.path === source.project && !folder.trusted);
    return { document, source, counts: trusted && !skipped, skipped };
  });
}

/** The highest file that has a setting, and its value there. */
export function settingIn(files: readonly SettingsFile[], path: JsonPath): { file?: string; value?: Json } {
  const found = files.findLast(({ counts, document }) => counts && valueAt(document.value, path) !== undefined);
  return { file: found?.source.file, value: valueAt(found?.document.value, path) };
}

/** The names in every `hooksConfig.disabled`, each with a file that lists it. */
export function disabledNames(files: readonly SettingsFile[]): Map<string, string> {
  return new Map(
    files.flatMap(({ counts, document }) =>
      asStrings(counts ? valueAt(document.value, ["hooksConfig", "disabled"]) : []).map(
        (name) => [name, document.file] as const,
      ),
    ),
  );
}
