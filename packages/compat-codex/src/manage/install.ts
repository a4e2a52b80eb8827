import { join } from "node:path";
import {
  type DiscoveryContext,
  filesIn,
  type Installer,
  type JsonObject,
  neutralEvents,
  type SettingsFolders,
  settingsFolders,
  type Uncarried,
} from "@crosshook/core/adapter";
import { rulesFor } from "../events.ts";
import { codexHome } from "../settings.ts";

/** Hooks start where the session did, which may be below the project's root, and no variable names that. */
export const PROJECT_FOLDER = '"$(git rev-parse --show-toplevel 2>/dev/null || pwd)"';

export const HOW_TO_REVIEW = 'Start Codex and trust them when it asks, or with "/hooks".';

export function commandHandler(event: string, command: string, timeoutS: number, failClosed: boolean): JsonObject {
  const { hurried, refusal } = rulesFor(event);
  return {
    type: "command",
    command,
    timeout: hurried ? 3 : timeoutS,
    onFailure: failClosed && refusal ? "block" : undefined,
  };
}

const TO_REVIEW = `Codex skips new entries until you have reviewed them, and "codex exec" does not say so. crosshook has approved nothing for you. ${HOW_TO_REVIEW}`;
const TO_REVIEW_AGAIN = `Codex knows a reviewed hook by its position, so any that stood after these entries are skipped for now. ${HOW_TO_REVIEW}`;

export const codexFolders: SettingsFolders = settingsFolders(codexHome, ".codex");

export function commandRulesIn(folder: string, context: DiscoveryContext): Uncarried[] {
  const message = "Codex's command rules are not hooks and do not carry over: set them in the other agent too.";
  return filesIn(join(folder, "rules"), ".rules", context).map((file) => ({ file, message }));
}

export const install: Installer = {
  programs: ["codex"],
  home: codexHome,
  file: (context, project) => ({ value: join(project ? join(project, ".codex") : codexHome(context), "hooks.json") }),
  projectFolder: PROJECT_FOLDER,
  events: {
    ...neutralEvents([
      "SessionStart",
      "UserPromptSubmit",
      "PreToolUse",
      "PermissionRequest",
      "PostToolUse",
      "Stop",
      "SubagentStart",
      "SubagentStop",
      "PreCompact",
      "PostCompact",
    ]),
    Interrupt: { stands: ["StopCancelled"], loses: "Codex ends it after 3 seconds" },
    SessionEnd: { stands: ["SessionEnd"], loses: "Codex ends it after 3 seconds" },
  },
  entry: (command, { event, refuses, timeoutS }) => ({ hooks: [commandHandler(event, command, timeoutS, refuses)] }),
  // Codex shows that a hook failed, but not what it said.
  missing: (systemMessage, { event }) =>
    event === "SessionStart" ? { stdout: JSON.stringify({ systemMessage }) } : undefined,
  notHooks: (context) =>
    codexFolders(context)
      .flatMap((folder) => commandRulesIn(folder, context))
      .map((found) => ({ ...found, severity: "warning" })),
  notes: (change, scope) =>
    change === "uninstall"
      ? [TO_REVIEW_AGAIN]
      : [
          TO_REVIEW,
          ...(scope === "project" ? ["Each teammate must do the same, and trust the project in Codex."] : []),
        ],
};
