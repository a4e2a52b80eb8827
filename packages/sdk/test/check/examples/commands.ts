import { chmodSync, rmSync } from "node:fs";
import { flat, grouped } from "../../../../../test/support/hook-files.ts";
import type { Scratch } from "../../../../../test/support/scratch.ts";
import {
  bash,
  claude,
  cursor,
  type Examples,
  type Files,
  gate,
  grok,
  QUIET,
  refusing,
  running,
  SETTINGS,
} from "../support.ts";

const notExecutable = (scratch: Scratch) => chmodSync(scratch.path("guard"), 0o644);
const marked = (files: Files) => ({ files, prepare: (scratch: Scratch) => chmodSync(scratch.path("guard"), 0o755) });
const withoutJq = (scratch: Scratch) => rmSync(scratch.path("~/bin/jq"));

// biome-ignore format: one example a line
export const commands: Examples = {
  "cannot-start": [["plain HTTP for Grok", "error", "https://", grok("Stop", [{ type: "http", url: "http://example.com" }]), grok("Stop", [{ type: "http", url: "https://example.com" }])]],
  "missing-script": [
    ["the wrong folder", "error", "There is one at", { ...cursor("stop", ["./hooks/a.sh"]), ".cursor/hooks/a.sh": QUIET }, { "~/.cursor/hooks.json": flat("stop", ["./hooks/a.sh"]), "~/.cursor/hooks/a.sh": QUIET }],
    ["behind an interpreter", "error", "a.py", gate('python3 "$CLAUDE_PROJECT_DIR/a.py"'), gate('[ ! -f "$CLAUDE_PROJECT_DIR/a.py" ] || python3 "$CLAUDE_PROJECT_DIR/a.py"')],
    ["a variable in single quotes", "error", "Nothing expands", { ...gate("'${CLAUDE_PROJECT_DIR}/a.sh'"), "a.sh": QUIET }, { ...gate({ command: "${CLAUDE_PROJECT_DIR}/a.sh", args: [] }), "a.sh": QUIET }],
    ["a lone word for Grok", "error", "does not search PATH", grok("Stop", ["true"]), { ...grok("Stop", ["a.sh"]), ".grok/hooks/a.sh": QUIET }],
    ["a user's hook for some projects", "warning", "a.sh", { "~/.claude/settings.json": grouped("Stop", ['"$CLAUDE_PROJECT_DIR"/a.sh']) }, { "~/.claude/settings.json": grouped("Stop", ["~/a.sh"]), "~/a.sh": QUIET }],
  ],
  "not-executable": [["run directly", "error", "chmod +x", { files: running(cursor, "stop", QUIET), prepare: notExecutable }, { files: running(cursor, "stop", QUIET, { command: "bash ./guard" }), prepare: notExecutable }]],
  "crlf-script": [
    ["in the shebang", "error", "CRLF", running(claude, "Stop", "#!/usr/bin/env python3\r\npass\r\n"), running(claude, "Stop", "#!/usr/bin/env python3\r\npass\r\n", { command: 'python3 "$CLAUDE_PROJECT_DIR/guard"' })],
    ["for a shell", "warning", "misreads", running(cursor, "stop", "true\r\n", { command: "sh ./guard" }), running(cursor, "stop", "true\n", { command: "sh ./guard" })],
  ],
  "hidden-shebang": [
    ["before node's", "error", "byte-order mark", marked(running(claude, "Stop", "\ufeff#!/usr/bin/env node\n")), running(claude, "Stop", "\ufeff#!/usr/bin/env node\n", { command: 'node "$CLAUDE_PROJECT_DIR/guard"' })],
    ["before bash's", "warning", "bash is not started", marked(running(claude, "PreToolUse", `\ufeff${refusing("exit 2")}`)), running(claude, "PreToolUse", refusing("exit 2"))],
  ],
  "shell-syntax": [
    ["an open quote", "error", "not closed", gate('echo "a'), gate(`echo "it's" \\" # it's`)],
    ["under a shebang", "warning", "[[", running(claude, "Stop", "#!/bin/sh\nif [[ -f a ]]; then :; fi\n"), running(claude, "Stop", "#!/bin/sh\ngrep -q [[:space:]] '[[ ' # [[ a\n")],
    ["in a line", "warning", "<<<", gate("cat <<< a"), gate("bash -c 'cat <<< a'")],
  ],
  "missing-program": [
    ["an interpreter", "warning", '"bun"', gate("bun run lint"), gate("command -v bun >/dev/null && bun run lint")],
    ["a shebang's path", "error", "/opt/none/bash", running(claude, "Stop", "#!/opt/none/bash\n"), running(claude, "Stop", "#!/bin/sh\n")],
    ["a shebang's name", "warning", "ruby", running(claude, "Stop", "#!/usr/bin/env ruby\n"), running(claude, "Stop", "#!/usr/bin/env -S node --no-warnings\n")],
    ["jq", "warning", "jq", { files: running(claude, "PreToolUse", refusing("exit 2")), prepare: withoutJq }, running(claude, "PreToolUse", refusing("exit 2"))],
  ],
  "relative-path": [
    ["in Claude's file", "warning", '"$CLAUDE_PROJECT_DIR"/hooks/a.sh', { ...gate("bash hooks/a.sh"), "hooks/a.sh": QUIET }, { ...gate('cd "$CLAUDE_PROJECT_DIR" && bash hooks/a.sh'), ...cursor("stop", ["hooks/a.sh"]), "hooks/a.sh": QUIET }],
  ],
  "unquoted-path": [
    ["with no space yet", "warning", "CLAUDE_PROJECT_DIR", running(claude, "Stop", QUIET, { command: "$CLAUDE_PROJECT_DIR/guard" }), running(claude, "Stop", QUIET)],
    ["with a space", "error", "splits", { project: "my project", files: running(claude, "Stop", QUIET, { command: "$CLAUDE_PROJECT_DIR/guard" }) }, { project: "my project", files: running(claude, "Stop", QUIET) }],
    ["the git root", "warning", "git root", { files: running(grok, "Stop", QUIET, { command: "bash $(git rev-parse --show-toplevel)/guard" }) }, running(grok, "Stop", QUIET, { command: 'bash "$(git rev-parse --show-toplevel)/guard"' })],
  ],
  "unset-variable": [
    ["in a line", "warning", "$TOKEN", gate('echo "$TOKEN"'), { files: gate('a=1; for b in 2; do echo "$a $b $TOKEN ${OTHER:-}" \'$c\'; done'), env: { TOKEN: "a" } }],
    ["which Grok refuses to run", "error", "TOKEN", grok("Stop", ['echo "$TOKEN"']), grok("Stop", [{ command: 'echo "$TOKEN"', env: { TOKEN: "a" } }])],
    ["another agent's", "error", '"$CLAUDE_PROJECT_DIR"', running(claude, "Stop", QUIET, { command: '"$CURSOR_PROJECT_DIR"/guard' }), running(cursor, "stop", QUIET, { command: '"$CURSOR_PROJECT_DIR"/guard' })],
    ["a plugin's root outside a plugin", "error", "CLAUDE_PLUGIN_ROOT", gate('"${CLAUDE_PLUGIN_ROOT}"/a.sh'), { [SETTINGS]: { env: { MINE: "a" }, ...grouped("Stop", ['echo "$MINE"']) } }],
  ],
  "template-placeholder": [
    ["as the program", "error", "{{PYTHON}}", gate("{{PYTHON}} -V"), gate("echo '{{.Names}}'")],
    ["as an argument", "warning", "{{file}}", gate("cat {{file}}"), gate("cat file")],
  ],
  "background-child": [["with stdout open", "warning", ">/dev/null", running(claude, "Stop", bash("sleep 60 &")), running(claude, "Stop", bash("true && sleep 60 >/dev/null 2>&1 &"))]],
};
