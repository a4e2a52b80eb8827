import { rmSync } from "node:fs";
import { builtInAdapters } from "@crosshook/sdk/engine";
import { install, migrate } from "@crosshook/sdk/manage";
import { flat, grouped, prints } from "../../../../../test/support/hook-files.ts";
import type { Scratch } from "../../../../../test/support/scratch.ts";
import { claude, cursor, type Examples, type Files, gate, grok, OK, QUIET, type Setup } from "../support.ts";

const USER = "~/.claude/settings.json";
const USERS_GATE = { [USER]: grouped("PreToolUse", [OK], "Bash") };

/** A setup in which the bridge was installed for the user, and `then` happened afterwards. */
function bridged(host: string, files: Files, then?: (scratch: Scratch) => unknown): Setup {
  const prepare = async (scratch: Scratch) => {
    const script = scratch.write("~/lib/crosshook.cjs", "");
    const where = { cwd: scratch.project, home: scratch.home, env: {} };
    await install({ adapters: builtInAdapters, agents: [host], node: process.execPath, script, ...where });
    then?.(scratch);
  };
  return { files, prepare };
}
const under = (host: string, files: Files): Setup => ({ ...bridged(host, files), host });

/** A setup in which the user's gate was copied to Cursor, and then became this. */
function copied(later: object): Setup {
  const prepare = async (scratch: Scratch) => {
    const where = { cwd: scratch.project, home: scratch.home, env: {}, node: process.execPath };
    const script = scratch.write("~/lib/crosshook.cjs", "");
    await migrate({ adapters: builtInAdapters, from: "claude", to: "cursor", script, ...where });
    scratch.write(USER, later);
  };
  return { files: USERS_GATE, prepare };
}

const edit = (file: string, change: (json: ReturnType<typeof JSON.parse>) => unknown) => (scratch: Scratch) => {
  const json = JSON.parse(scratch.read(file) ?? "");
  change(json);
  scratch.write(file, json);
};
const onlyPlaceholders = edit("~/.cursor/hooks.json", (json) => {
  json.hooks = { preToolUse: json.hooks.preToolUse.filter((entry: { matcher?: string }) => entry.matcher) };
});
const twins = (command: string) => ({
  ...gate('"$CLAUDE_PROJECT_DIR"/a.sh', "Bash"),
  ...cursor("preToolUse", [command]),
  "a.sh": QUIET,
});
const specific = (hookEventName: string, fields: object) =>
  prints({ hookSpecificOutput: { hookEventName, ...fields } });
const ASK = specific("PreToolUse", { permissionDecision: "ask" });
const CONTEXT = claude("SessionStart", ["echo Remember the tests"]);
const TRANSCRIPT = claude("Stop", ["jq -r .transcript_path"]);

// biome-ignore format: one example a line
export const hosts: Examples = {
  "runs-twice": [
    ["Cursor keeps copies", "warning", "twice", cursor("stop", [OK, OK]), claude("Stop", [OK, OK])],
    ["imported beside the bridge", "warning", "--exclusive", bridged("cursor", gate(OK, "Bash")), bridged("cursor", USERS_GATE)],
    ["one program in two formats", "warning", ".cursor/hooks.json", twins("./a.sh"), twins('"$CLAUDE_PROJECT_DIR"/a.sh')],
  ],
  "stale-bridge": [
    ["crosshook has moved", "error", "is gone", bridged("claude", {}, (scratch) => rmSync(scratch.path("~/lib/crosshook.cjs"))), bridged("claude", {})],
    ["an event is missing", "warning", "on Stop,", bridged("claude", {}, edit(USER, (json) => delete json.hooks.Stop)), bridged("grok", {})],
    ["a placeholder without its hook", "warning", "hook that is gone", bridged("cursor", USERS_GATE, (scratch) => scratch.write(USER, {})), bridged("cursor", USERS_GATE)],
    ["a placeholder without the bridge", "error", "no bridge runs", bridged("cursor", USERS_GATE, onlyPlaceholders), bridged("cursor", {})],
    ["an import left off", "warning", "uninstall grok", bridged("grok", {}, (scratch) => rmSync(scratch.path("~/.grok/hooks/crosshook.json"))), { "~/.grok/config.toml": "[compat.claude]\nhooks = false\n" }],
  ],
  "stale-copy": [["a wider matcher", "warning", "--from claude --to cursor --scope user", copied(grouped("PreToolUse", [OK], "Bash|Write")), copied(USERS_GATE[USER])]],
  "bridge-off": [
    ["a comment in its file", "error", "comment", bridged("claude", {}, (scratch) => scratch.write(USER, `// mine\n${scratch.read(USER)}`)), bridged("claude", {})],
    ["disableAllHooks", "warning", "disableAllHooks", bridged("claude", { ".claude/settings.json": { disableAllHooks: true } }), bridged("cursor", { ".claude/settings.json": { disableAllHooks: true } })],
  ],
  "needs-bridge": [["Cursor's hook under Claude", "warning", "install claude", { files: cursor("stop", [OK]), host: "claude" }, under("claude", cursor("stop", [OK]))]],
  "imported-untranslated": [
    ["under Grok", "warning", '"if" is ignored', { files: gate({ command: OK, if: "Bash(git *)" }), host: "grok" }, under("grok", gate({ command: OK, if: "Bash(git *)" }))],
    ["under Cursor", "warning", "starts in ~/.claude", { files: USERS_GATE, host: "cursor" }, under("cursor", USERS_GATE)],
  ],
  "lost-on-host": [
    ["an event", "warning", "Notification", under("cursor", grok("Notification", [OK])), under("claude", grok("Notification", [OK]))],
    ["a tool", "warning", "TodoWrite", under("cursor", { [USER]: grouped("PreToolUse", [OK], "TodoWrite") }), under("cursor", { [USER]: grouped("PreToolUse", [OK], "Edit") })],
    ["a prompt handler", "warning", "model", under("grok", gate({ type: "prompt", prompt: "Safe?" })), under("claude", gate({ type: "prompt", prompt: "Safe?" }))],
    ["an ask", "warning", "becomes a refusal", under("cursor", { [USER]: grouped("PreToolUse", [ASK], "Read") }), under("cursor", { [USER]: grouped("PreToolUse", [ASK], "Bash") })],
    ["context", "warning", "no context", under("grok", CONTEXT), under("cursor", CONTEXT)],
    ["a transcript", "warning", "transcript", under("grok", TRANSCRIPT), under("claude", TRANSCRIPT)],
    ["a mode", "warning", "-p", { files: { "~/.cursor/hooks.json": flat("stop", [OK]) }, host: "cursor" }, cursor("stop", [OK])],
  ],
};
