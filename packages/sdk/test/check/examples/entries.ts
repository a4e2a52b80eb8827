import { flat, grouped } from "../../../../../test/support/hook-files.ts";
import { claude, cursor, type Examples, gate, grok, OK, SETTINGS } from "../support.ts";
import { underWary } from "./states.ts";

const entry = (keys: object) => gate({ command: OK, ...keys });
const group = JSON.stringify(grouped("Stop", [OK]).hooks.Stop);

// biome-ignore format: one example a line
export const entries: Examples = {
  "unreadable-file": [
    ["curly quotes", "error", "counts. Correct it.", { [SETTINGS]: "{“hooks”:{}}" }, { [SETTINGS]: '{"model":"“"}' }],
    ["broken JSON", "error", "not valid JSON", { [SETTINGS]: '{ "hooks": {' }, { [SETTINGS]: '{ "hooks": {} }' }],
    ["not UTF-8", "warning", "UTF-8", { [SETTINGS]: Buffer.from('{"model": "\xe9"}', "latin1") }, { [SETTINGS]: '\ufeff{"model": "\xe9"}' }],
  ],
  "stray-file": [
    ["another ending for Grok", "error", "a.json.", { ".grok/hooks/a.jsonc": grouped("Stop", [OK]) }, { ".grok/hooks/a.json": grouped("Stop", [OK]) }],
    ["which a plugin may name", "warning", "settings.json", { ".claude/hooks.json": grouped("Stop", [OK]), ".claude-plugin/plugin.json": {} }, { ".claude/hooks.json": {} }],
    ["Claude's hooks in hooks.json", "error", "settings.json", { ".claude/hooks.json": grouped("Stop", [OK]) }, { ".claude/hooks.json": grouped("Stop", [OK]), ...claude("Stop", [OK]) }],
    ["Grok's hooks in a project's config", "error", "hooks/hooks.json", { ".grok/config.toml": '[[hooks.Stop]]\nhooks = [{ type = "command", command = "echo a" }]' }, { "~/.grok/config.toml": '[[hooks.Stop]]\nhooks = [{ type = "command", command = "echo a" }]' }],
  ],
  "repeated-key": [
    ["an option twice", "warning", '"timeout"', { [SETTINGS]: `{"hooks": {"Stop": ${group.replace('"type"', '"timeout":1,"timeout":2,"type"')}}}` }, entry({ timeout: 2 })],
    ["an event twice", "error", "again on line 2", { [SETTINGS]: `{"hooks": {"Stop": ${group},\n"Stop": ${group}}}` }, { [SETTINGS]: `{"hooks": {"Stop": ${group},\n"SessionEnd": ${group}}}` }],
    ["hooks twice, the second empty", "error", '"hooks"', { [SETTINGS]: `{"hooks": {"Stop": ${group}},\n"hooks": {}}` }, { [SETTINGS]: `{"hooks": {"Stop": ${group}}, "model": "a", "model": "b"}` }],
  ],
  "unknown-event": [
    ["a slip", "error", 'Write "PreToolUse"', claude("PreTolUse", [OK]), claude("PreToolUse", [OK])],
    ["another agent's name", "error", 'Write "beforeSubmitPrompt"', cursor("UserPromptSubmit", [OK]), cursor("beforeSubmitPrompt", [OK])],
    ["Cursor's shell event", "error", 'Write "PreToolUse"', claude("beforeShellExecution", [OK]), grok("beforeShellExecution", [OK])],
  ],
  "invalid-entry": [
    ["a misspelt command", "error", 'Write "command" in place of "comand"', gate({ comand: OK }), gate(OK)],
    ["events outside hooks", "error", 'into "hooks"', { [SETTINGS]: grouped("Stop", [OK]).hooks }, claude("Stop", [OK])],
    ["hooks as a list", "error", "not an object", { [SETTINGS]: { hooks: [] } }, { [SETTINGS]: { hooks: {} } }],
  ],
  "foreign-shape": [
    ["a flat entry for Claude", "error", "Cursor", { [SETTINGS]: flat("Stop", [OK]) }, claude("Stop", [OK])],
    ["a group for Cursor", "error", "Grok's shape", { ".cursor/hooks.json": { version: 1, ...grouped("stop", [OK]) } }, cursor("stop", [OK])],
  ],
  "dropped-by-agent": [
    ["a comment", "error", "comment", { [SETTINGS]: `// mine\n{"hooks": {"Stop": ${group}}}` }, { ".cursor/hooks.json": `// mine\n${JSON.stringify(flat("stop", [OK]))}` }],
    ["no version", "error", '"version": 1', { ".cursor/hooks.json": { hooks: flat("stop", [OK]).hooks } }, cursor("stop", [OK])],
    ["a URL in Cursor's file", "error", "\\/\\/", cursor("stop", ["echo https://example.com"]), claude("Stop", ["echo https://example.com"])],
  ],
  "misspelt-key": [
    ["timeout_ms", "warning", '"timeout", in seconds', entry({ timeout_ms: 5000 }), entry({ timeout: 5, description: "a", name: "b", id: "c", statusMessage: "d" })],
    ["a group's matcher", "warning", '"matcher"', { [SETTINGS]: { hooks: { PreToolUse: [{ matchers: "Bash", hooks: [{ type: "command", command: OK }] }] } } }, gate(OK, "Bash")],
    ["the table", "error", 'Write "hooks"', { [SETTINGS]: { hook: grouped("Stop", [OK]).hooks } }, { [SETTINGS]: { books: ["a"] } }],
  ],
  "ignored-key": [
    ["another format's key", "warning", "Cursor's", entry({ failClosed: true }), entry({ onFailure: "block", failClosed: false })],
    ["a matcher on a handler", "warning", 'beside "hooks"', entry({ matcher: "Bash" }), gate(OK, "Bash")],
    ["failClosed on a stop", "warning", "nothing on stop", cursor("stop", [{ command: "echo {}", failClosed: true }]), cursor("preToolUse", [{ command: "echo {}", failClosed: true }])],
    ["enabled: false", "warning", "still runs", entry({ enabled: false }), entry({ enabled: true })],
  ],
  "never-runs": [
    ["an if for another tool", "error", "does not select", gate({ command: OK, if: "Edit(*.ts)" }, "Bash"), gate({ command: OK, if: "Edit(*.ts)" }, "Bash|Edit")],
    ["if on a stop", "error", '"if"', claude("Stop", [{ command: OK, if: "Bash(git *)" }]), entry({ if: "Bash(git *)" })],
    ["a list in if", "error", "one rule", entry({ if: "Write|Edit" }), entry({ if: "Edit(*.ts)" })],
  ],
  "invalid-matcher": [["a glob", "error", "regular expression", cursor("afterFileEdit", [{ command: OK, matcher: "*.ts" }]), cursor("afterFileEdit", [{ command: OK, matcher: "*" }])]],
  "ignored-matcher": [
    ["on Claude's stop", "warning", "always runs", claude("Stop", [OK], "Bash"), claude("Stop", [OK], "*")],
    ["on Grok's stop", "warning", "always runs", grok("Stop", [OK], "Bash"), grok("Stop", [OK], "")],
  ],
  "dead-matcher": [
    ["a tool for a command", "warning", "names a tool", cursor("beforeShellExecution", [{ command: OK, matcher: "Shell" }]), cursor("beforeShellExecution", [{ command: OK, matcher: "bash|git" }])],
    ["the wrong case", "error", 'Write "Bash"', gate(OK, "bash"), gate(OK, "bash|Bash")],
    ["Cursor's name", "error", 'Write "Bash"', gate(OK, "Shell"), gate(OK, "Bash|Shell|Delete")],
    ["Claude's name", "error", 'Write "Shell"', cursor("preToolUse", [{ command: OK, matcher: "Bash" }]), cursor("preToolUse", [{ command: OK, matcher: "Shell|MCP:.*|create_issue" }])],
    ["a permission rule", "error", '"if"', gate(OK, "Bash(git commit*)"), gate(OK, "^(Bash|Web(Fetch|Search))$")],
    ["a server alone", "error", "mcp__notes__.*", gate(OK, "mcp__notes"), gate(OK, "mcp__notes__.*|mcp__.*|.*github.*")],
    ["Claude's MCP names for Grok", "error", "server__tool", grok("PreToolUse", [OK], "mcp__notes__save"), grok("PreToolUse", [OK], "notes__save|Bash")],
    ["one misspelt part", "warning", 'Write "Write"', gate(OK, "Edit|Wirte"), gate(OK, "Edit|Write|MultiEdit|ToolOfNextYear")],
    ["a command's text", "error", "no tool's name", cursor("preToolUse", [{ command: OK, matcher: "git push" }]), cursor("beforeShellExecution", [{ command: OK, matcher: "git push" }])],
    ["a path on an edit", "error", '"Write"', cursor("afterFileEdit", [{ command: OK, matcher: "\\.ts$" }]), cursor("afterFileEdit", [{ command: OK, matcher: "Write" }])],
    ["Claude's source for Grok", "error", '"new"', grok("SessionStart", [OK], "startup"), claude("SessionStart", [OK], "startup")],
  ],
  "timeout-unit": [
    ["seconds", "warning", "Write 30000", underWary({ approved: true, timeout: 30 }), underWary({ approved: true, timeout: 5000 })],
    ["milliseconds", "warning", "83 minutes", entry({ timeout: 5000 }), claude("Stop", [{ command: OK, timeout: 1800 }])],
  ],
  "long-timeout": [["an hour before each call", "warning", "60 minutes", entry({ timeout: 3600 }), entry({ timeout: 600 })]],
};
