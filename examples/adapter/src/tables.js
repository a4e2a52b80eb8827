/** Pilot's events, and the neutral name of each. */
export const EVENTS = /** @type {const} */ ({ preToolUse: "PreToolUse", userPromptSubmitted: "UserPromptSubmit" });

/** @type {import("@crosshook/core/adapter").ToolTable} */
export const TOOLS = {
  bash: { kind: "shell", fields: { command: "command" } },
  view: { kind: "read", fields: { path: "path" } },
  create: { kind: "write", fields: { path: "path", file_text: "content" } },
  edit: { kind: "edit", fields: { path: "path", old_str: "oldText", new_str: "newText" } },
};
