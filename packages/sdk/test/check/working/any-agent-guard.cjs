#!/usr/bin/env node
const event = JSON.parse(require("node:fs").readFileSync(0, "utf8"));
const input = event.toolInput ?? event.tool_input ?? {};
const command = input.command ?? event.command ?? "";
const root = process.env.CURSOR_PROJECT_DIR || process.env.GROK_WORKSPACE_ROOT || process.env.CLAUDE_PROJECT_DIR;
const reason = `Not in ${root}`;

if (command.includes("rm -rf")) {
  if (event.cursor_version) {
    console.log(JSON.stringify({ permission: "deny", user_message: reason }));
  } else if (event.workspaceRoot) {
    console.log(JSON.stringify({ decision: "deny", reason }));
  } else {
    const hookSpecificOutput = { hookEventName: event.hook_event_name, permissionDecision: "deny" };
    console.log(JSON.stringify({ hookSpecificOutput }));
  }
}
