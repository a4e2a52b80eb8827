import { readFileSync } from "node:fs";
import type { EventBody } from "@crosshook/core";
import { expect, test } from "vitest";
import { send, shell } from "../../../../test/support/engine.ts";
import { scratchForTest } from "../../../../test/support/scratch-for-test.ts";
import { claude, cursor, findings, grok, running } from "./support.ts";

const FORMATS = { claude, cursor, grok };
const RM = shell("rm -rf /");
const STOP: EventBody = { name: "Stop", loopCount: 0 };
const START: EventBody = { name: "SessionStart", source: "startup" };
const text = (name: string) => readFileSync(new URL(`working/${name}`, import.meta.url), "utf8");

test.for([
  ["claude-shell-guard.sh", "claude", "PreToolUse", RM, "deny"],
  ["claude-file-guard.py", "claude", "PreToolUse", RM, "deny"],
  ["claude-stop.cjs", "claude", "Stop", STOP, "block"],
  ["claude-context.sh", "claude", "SessionStart", START, "none"],
  ["cursor-shell-guard.sh", "cursor", "beforeShellExecution", RM, "deny"],
  ["cursor-tool-guard.py", "cursor", "preToolUse", RM, "deny"],
  ["cursor-stop.mjs", "cursor", "stop", STOP, "block"],
  ["grok-shell-guard.sh", "grok", "PreToolUse", RM, "deny"],
  ["grok-stop.py", "grok", "Stop", STOP, "block"],
  ["any-agent-guard.cjs", "claude", "PreToolUse", RM, "deny"],
  ["any-agent-guard.cjs", "cursor", "beforeShellExecution", RM, "deny"],
  ["any-agent-guard.cjs", "grok", "PreToolUse", RM, "deny"],
] as const)("%s works as a %s hook, and gets no finding", async ([name, format, event, sent, decision]) => {
  const files = { ...FORMATS[format](event, [`"$CLAUDE_PROJECT_DIR"/${name}`]), [name]: text(name) };
  const scratch = scratchForTest();
  for (const [file, content] of Object.entries(files)) scratch.write(file, content);
  scratch.trust();
  expect(await send(scratch, format, sent)).toMatchObject({ decision, runs: [{ status: "ok" }] });
  expect(await findings({ files })).toEqual([]);
});

test.for([
  ["claude-shell-guard.sh", "cursor", "beforeShellExecution", ["foreign-field", "ignored-refusal"]],
  ["claude-shell-guard.sh", "grok", "PreToolUse", ["foreign-tool-name"]],
  ["claude-file-guard.py", "cursor", "beforeReadFile", ["foreign-field"]],
  ["claude-stop.cjs", "grok", "Stop", ["foreign-field", "stop-loop"]],
  ["cursor-shell-guard.sh", "claude", "PreToolUse", ["foreign-field", "ignored-refusal"]],
  ["cursor-tool-guard.py", "claude", "PreToolUse", ["foreign-tool-name", "ignored-refusal"]],
  ["cursor-stop.mjs", "claude", "Stop", ["foreign-field", "ignored-refusal"]],
  ["grok-shell-guard.sh", "claude", "PreToolUse", ["foreign-field"]],
  ["grok-stop.py", "claude", "Stop", ["foreign-field", "stop-loop"]],
] as const)("%s is found out when it is declared in a %s file", async ([name, format, event, codes]) => {
  const found = await findings({ files: running(FORMATS[format], event, text(name)) });
  expect(found.map(({ code }) => code).sort()).toEqual(codes);
});

test.for([
  ["claude-file-guard.py", "PreToolUse", "return 2", "return 1", "exit-1"],
  ["claude-file-guard.py", "PreToolUse", 'data.get("tool_input"', 'data.get("toolInput"', "foreign-field"],
  ["claude-shell-guard.sh", "PreToolUse", '"deny"', '"block"', "ignored-refusal"],
  ["claude-shell-guard.sh", "PreToolUse", '"PreToolUse"', '"preToolUse"', "ignored-refusal"],
  ["claude-shell-guard.sh", "PreToolUse", '"$(cat)"', '"$CLAUDE_TOOL_INPUT"', "input-in-variable"],
  ["claude-stop.cjs", "Stop", "input.stop_hook_active || ", "", "stop-loop"],
] as const)("%s under %s with %s turned into %s gets %s, at its line", async ([name, event, from, to, code]) => {
  const found = await findings({ files: running(claude, event, text(name).replace(from, to)) });
  expect(found).toMatchObject([{ code, hook: expect.any(String), script: { line: expect.any(Number) } }]);
});
