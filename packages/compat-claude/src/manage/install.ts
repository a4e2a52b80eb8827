import { join } from "node:path";
import {
  asArray,
  count,
  type DiscoveryContext,
  type Installer,
  neutralEvents,
  type Problem,
  valueAt,
} from "@crosshook/core/adapter";
import { claudeHome, settingsFiles } from "../settings.ts";

/** Claude gives the hooks of a session's end no more than this. */
const END_BUDGET_S = 60;

function permissionRules(context: DiscoveryContext): Problem[] {
  return settingsFiles(context).flatMap(({ document }) =>
    ["deny", "ask"].flatMap((kind): Problem[] => {
      const path = ["permissions", kind];
      const { length } = asArray(valueAt(document.value, path));
      const message = `permissions.${kind} holds ${count(length, "rule")}. Rules are not hooks, so they do not carry over from Claude Code. Repeat them in each agent's own settings, or write them as a PreToolUse hook.`;
      return length > 0 ? [{ severity: "warning", file: document.file, line: document.line(path), message }] : [];
    }),
  );
}

export const install: Installer = {
  programs: ["claude"],
  home: claudeHome,
  file: (context, project) => ({
    value: join(project ? join(project, ".claude") : claudeHome(context), "settings.json"),
  }),
  // Hooks start in the agent's working folder, which follows its `cd`.
  projectFolder: '"$CLAUDE_PROJECT_DIR"',
  events: {
    ...neutralEvents([
      "SessionStart",
      "UserPromptSubmit",
      "PreToolUse",
      "PermissionRequest",
      "PermissionDenied",
      "PostToolUse",
      "PostToolUseFailure",
      "Stop",
      "StopFailure",
      "Notification",
      "SubagentStart",
      "SubagentStop",
      "PreCompact",
      "PostCompact",
      "SessionEnd",
    ]),
    Interrupt: { stands: ["StopCancelled"] },
  },
  // No `matcher` key: one is enough to make Cursor import a file that it has passed over until now.
  entry: (command, { event, refuses, timeoutS }) => ({
    hooks: [
      {
        type: "command",
        command,
        timeout: event === "SessionEnd" ? END_BUDGET_S : timeoutS,
        onFailure: refuses ? "block" : undefined,
      },
    ],
  }),
  notHooks: permissionRules,
  notes: (change, scope) =>
    change === "install" && scope === "project"
      ? [
          "Claude Code reads this file only when it starts in the project's root. A user-scope install covers subfolders.",
        ]
      : [],
};
