import { prints } from "../../../../../test/support/hook-files.ts";
import { bash, claude, cursor, type Examples, gate, grok, node, python, refusing, running } from "../support.ts";

const nested = (fields: object) => prints({ hookSpecificOutput: { hookEventName: "PreToolUse", ...fields } });
const DENY = prints({ permission: "deny" });

// biome-ignore format: one example a line
export const scripts: Examples = {
  "input-in-variable": [
    ["in a command", "warning", "$CLAUDE_FILE_PATHS", gate('cat "$CLAUDE_FILE_PATHS"'), gate('FILE_PATH=$(jq -r .tool_input.file_path); cat "$FILE_PATH"')],
    ["in Python", "warning", "$TOOL_INPUT", running(claude, "PreToolUse", python('import os\nprint(os.environ.get("TOOL_INPUT", ""))')), running(claude, "PreToolUse", python('import os\nprint(os.environ.get("TOOL_INPUT") or sys.stdin.read())'))],
  ],
  "foreign-field": [
    ["Claude's on Cursor's shell event", "warning", '"tool_input"', running(cursor, "beforeShellExecution", refusing("exit 2")), running(cursor, "preToolUse", refusing("exit 2"))],
    ["Cursor's for Claude", "warning", '"command"', running(claude, "PreToolUse", python('print(json.load(sys.stdin).get("command"))')), running(claude, "PreToolUse", python('print(json.load(sys.stdin)["tool_input"].get("command"))'))],
    ["Claude's spelling for Grok", "warning", 'Read "lastAssistantMessage"', running(grok, "Stop", node('const { last_assistant_message } = JSON.parse(require("fs").readFileSync(0, "utf8"));')), running(grok, "Stop", node('const a = JSON.parse(require("fs").readFileSync(0, "utf8"));\nconsole.error(a.lastAssistantMessage ?? a.last_assistant_message);'))],
    ["nobody's", "warning", '"params"', gate("jq -r .params.command"), gate("jq -r .params.command config.json")],
  ],
  "foreign-tool-name": [["Bash for Grok", "warning", '"run_terminal_command"', running(grok, "PreToolUse", bash('[ "$(jq -r .tool_name)" = "Bash" ] && exit 2')), running(claude, "PreToolUse", bash('[ "$(jq -r .tool_name)" = "Bash" ] && exit 2'))]],
  "exit-1": [
    ["after a message", "warning", "exit 2", running(claude, "PreToolUse", refusing('echo "Blocked" >&2\n  exit 1')), running(claude, "PreToolUse", refusing('echo "Blocked" >&2\n  exit 1'), { onFailure: "block" })],
    ["as the only way", "warning", "exits 1", gate("grep -q 'rm -rf' && exit 1 || exit 0"), running(claude, "PreToolUse", bash('command -v jq >/dev/null || { echo "jq is missing" >&2; exit 1; }'))],
    ["after a denial", "warning", "exits 3", running(cursor, "preToolUse", refusing(`${DENY}\n  exit 3`)), running(cursor, "preToolUse", refusing(`${DENY}\n  exit 0`))],
  ],
  "ignored-refusal": [
    ["behind || true", "warning", "|| true", running(claude, "PreToolUse", refusing("exit 2"), { command: '"$CLAUDE_PROJECT_DIR"/guard || true' }), running(claude, "PreToolUse", refusing(nested({ permissionDecision: "deny" })), { command: '"$CLAUDE_PROJECT_DIR"/guard || true' })],
    ["in a pipe", "warning", "tee", running(claude, "PreToolUse", refusing("exit 2"), { command: '"$CLAUDE_PROJECT_DIR"/guard 2>&1 | tee -a log' }), running(claude, "PreToolUse", refusing("exit 2"), { command: 'cat | "$CLAUDE_PROJECT_DIR"/guard' })],
    ["Cursor's shape for Claude", "warning", '"permission": "deny"', running(claude, "PreToolUse", refusing(DENY)), running(claude, "PreToolUse", refusing(`${DENY}\n  exit 2`))],
    ["a decision at the top", "warning", "hookSpecificOutput", running(claude, "PreToolUse", refusing(prints({ permissionDecision: "deny" }))), running(claude, "PreToolUse", refusing(nested({ permissionDecision: "deny" })))],
    ["no event name", "warning", "hookEventName", running(claude, "PreToolUse", refusing(prints({ hookSpecificOutput: { permissionDecision: "deny" } }))), running(grok, "PreToolUse", refusing(prints({ hookSpecificOutput: { permissionDecision: "deny" } })))],
    ["the wrong word", "warning", '"decision": "deny"', gate(prints({ decision: "deny" })), gate(prints({ decision: "block" }))],
    ["approve: false", "warning", '"approve": false', gate(prints({ approve: false })), gate(prints({ approve: true }))],
    ["Claude's shape on Cursor's shell event", "warning", '"permission": "deny"', cursor("beforeShellExecution", [nested({ permissionDecision: "deny" })]), cursor("preToolUse", [nested({ permissionDecision: "deny" })])],
    ["exit 2 at Cursor's stop", "warning", "followup_message", cursor("stop", ["cat; exit 2"]), claude("SessionStart", ["echo note >&2; exit 2"])],
    ["after the fact", "warning", "can be refused", cursor("afterFileEdit", [DENY]), cursor("beforeReadFile", [DENY])],
  ],
  "ignored-answer": [
    ["Cursor's old key", "warning", "user_message", cursor("preToolUse", [prints({ permission: "deny", userMessage: "a" })]), cursor("preToolUse", [prints({ permission: "deny", user_message: "a", userMessage: "a" })])],
    ["context at the top", "warning", "hookSpecificOutput", gate(prints({ additionalContext: "a" })), gate(nested({ additionalContext: "a" }))],
  ],
  "unescaped-answer": [["a command in a reason", "warning", "$cmd", running(claude, "PreToolUse", refusing('echo "{\\"decision\\": \\"block\\", \\"reason\\": \\"No $cmd\\"}"')), running(claude, "PreToolUse", refusing(`jq -n --arg r "No $cmd" '{decision: "block", reason: $r}'`))]],
  "silent-fail-closed": [["for Cursor", "warning", "{}", running(cursor, "preToolUse", refusing("exit 2"), { failClosed: true }), running(cursor, "preToolUse", bash("echo '{}'"), { failClosed: true })]],
  "async-refusal": [["exit 2", "warning", "background", running(claude, "PreToolUse", refusing("exit 2"), { async: true }), running(claude, "PreToolUse", refusing("exit 2"), { asyncRewake: true })]],
  "stop-loop": [
    ["Claude's", "warning", "stop_hook_active", running(claude, "Stop", bash("# Should read stop_hook_active.\nnpm test || exit 2")), running(claude, "Stop", bash('[ "$(jq .stop_hook_active)" = true ] && exit 0\nnpm test || exit 2'))],
    ["Cursor's", "warning", "loop_count", cursor("stop", [{ command: prints({ followup_message: "Go on" }), loop_limit: null }]), cursor("stop", [{ command: prints({ followup_message: "Go on" }), loop_limit: 1 }])],
  ],
};
