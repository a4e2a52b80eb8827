import { join } from "node:path";
import {
  type DiscoveryContext,
  type Document,
  filesIn,
  type Installer,
  type SettingsFolders,
  settingsFolders,
  type Uncarried,
} from "@crosshook/core/adapter";
import { withoutComments } from "../entries.ts";
import { geminiHome } from "../settings.ts";

/** Comments are allowed, so the flaw is a trailing comma, or else a byte-order mark. */
export function flawLine({ text }: Document): number {
  const bare = withoutComments(text);
  const comma = [...bare.matchAll(/"[^"\\]*(?:\\.[^"\\]*)*"|,(?=\s*[}\]])/g)].find(([token]) => token === ",");
  return bare.slice(0, comma?.index ?? 0).split("\n").length;
}

export const geminiFolders: SettingsFolders = settingsFolders(geminiHome, ".gemini");

export function policiesIn(folder: string, context: DiscoveryContext): Uncarried[] {
  const message = "Gemini CLI's policies are not hooks and do not carry over: set them in the other agent too.";
  return filesIn(join(folder, "policies"), ".toml", context).map((file) => ({ file, message }));
}

export const install: Installer = {
  programs: ["gemini"],
  home: geminiHome,
  file: (context, project) => ({
    value: join(project ? join(project, ".gemini") : geminiHome(context), "settings.json"),
  }),
  projectFolder: ".",
  // The model's events are left out: they have no counterpart, and each would start a process on every request.
  events: {
    SessionStart: { stands: ["SessionStart"] },
    BeforeAgent: { stands: ["UserPromptSubmit"], gate: true },
    BeforeTool: { stands: ["PreToolUse"], gate: true },
    AfterTool: { stands: ["PostToolUse", "PostToolUseFailure"] },
    AfterAgent: { stands: ["Stop"] },
    Notification: { stands: ["Notification"], loses: "Gemini CLI notifies only of permission prompts" },
    PreCompress: { stands: ["PreCompact"], loses: "It runs only on /compress, and cannot refuse that" },
    SessionEnd: { stands: ["SessionEnd"] },
  },
  entry: (command, { event, timeoutS }) => ({
    matcher: event === "PreCompress" ? "manual" : undefined,
    hooks: [{ type: "command", name: "crosshook", command, timeout: timeoutS * 1000 }],
  }),
  flawLine,
  notHooks: (context) =>
    geminiFolders(context)
      .flatMap((folder) => policiesIn(folder, context))
      .map((found) => ({ ...found, severity: "warning" })),
  notes: (change, scope) =>
    change === "install"
      ? [
          "In a folder that it does not trust, Gemini CLI runs no hook from any settings file, crosshook's included.",
          ...(scope === "project" ? ["It reads this file only when it starts in the project's root."] : []),
        ]
      : [],
};
