import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { crosshook, crosshookJson } from "../../../test/support/cli.ts";
import { capturedPayloads, filledIn } from "../../../test/support/fixtures.ts";
import { flat, grouped } from "../../../test/support/hook-files.ts";
import { bareEnv } from "../../../test/support/scratch.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

test("list has a row for every valid handler, whatever its state, and a problem for the broken one", async () => {
  const scratch = scratchForTest();
  const user = scratch.write(
    "~/.grok/hooks/a.json",
    grouped("pre_tool_use", ["echo $SECRET", "echo $SECRET", "echo off", { timeout: 1 }]),
  );
  scratch.write("~/.grok/disabled-hooks", "global/a:pre_tool_use[0].hooks[2]\n");
  scratch.write(".cursor/hooks.json", flat("stop", ["./check.sh"]));
  const { hooks, problems } = await crosshookJson(scratch, ["list"], { env: { SECRET: "hunter2" } });
  expect(hooks).toMatchObject([
    {
      format: "grok",
      file: user,
      line: 6,
      event: "pre_tool_use",
      target: "echo $SECRET",
      timeoutMs: 5000,
      state: "active",
    },
    { state: "duplicate" },
    { state: "disabled" },
    { format: "cursor", state: "untrusted", why: expect.stringContaining("crosshook trust") },
  ]);
  expect(problems).toMatchObject([{ severity: "error", file: user, line: 18 }]);
});

test("list shows an if rule as text, and only in a format that honours it", async () => {
  const scratch = scratchForTest();
  const hooks = grouped("PreToolUse", [{ command: "./guard", if: "Bash(git \u001b[2J*)" }]);
  scratch.write("~/.claude/settings.json", hooks);
  scratch.write("~/.grok/hooks/a.json", hooks);
  const rows = (await crosshookJson(scratch, ["list"])).hooks;
  expect(rows.map(({ format, condition }) => [format, condition])).toEqual([
    ["grok", undefined],
    ["claude", "Bash(git \u001b[2J*)"],
  ]);
  const { stdout } = await crosshook(scratch, ["list"]);
  expect(stdout).toMatch(/\.\/guard {2}\(if "Bash\(git .*\*\)"\)/);
  expect(stdout).not.toContain("\u001b");
});

test("list does not send the user looking elsewhere when the only file is broken", async () => {
  const scratch = scratchForTest();
  scratch.write("~/.grok/config.toml", 'a = "b\n');
  expect((await crosshook(scratch, ["list"])).stdout).toMatch(/^No hook could be loaded\.\n.*not valid TOML/s);
});

test("migrate tells hooks apart that differ only in their if", async () => {
  const scratch = scratchForTest();
  const handlers = ["Bash(git *)", "Bash(rm *)"].map((rule) => ({ command: "exit 2", if: rule }));
  scratch.write("~/.claude/settings.json", grouped("PreToolUse", handlers));
  const { stdout } = await crosshook(scratch, ["migrate", "--from", "claude", "--to", "cursor"]);
  expect(stdout).toMatch(/if "Bash\(git \*\)".*if "Bash\(rm \*\)"/s);
});

describe.for(["grok", "claude", "cursor"])("fire --host %s", (host) => {
  test.for([
    [["--shell", "git push"], "PreToolUse", { tool_name: "Bash", tool_input: { command: "git push" } }],
    [["--read", "a.txt"], "PreToolUse", { tool_name: "Read" }],
    [["--write", "a.txt", "--content", "hi"], "PreToolUse", { tool_name: "Write", tool_input: { content: "hi" } }],
    [
      ["--mcp", "notes/save", "--args", '{"a":1}'],
      "PreToolUse",
      { tool_name: "mcp__notes__save", tool_input: { a: 1 } },
    ],
    [["--shell", "ls", "--output", "a.txt"], "PostToolUse", { tool_response: { stdout: "a.txt" } }],
    [["--prompt", "hello"], "UserPromptSubmit", { prompt: "hello" }],
    [["--stop"], "Stop", { stop_hook_active: false }],
    [["--start"], "SessionStart", { source: "startup" }],
  ])("%j reaches a Claude hook once", async ([args, event, payload]) => {
    const scratch = scratchForTest();
    scratch.write("~/.claude/settings.json", grouped(event, ["cat >> ~/seen"]));
    await crosshookJson(scratch, ["fire", "--host", host, ...args]);
    expect(JSON.parse(scratch.read("~/seen"))).toMatchObject(payload);
    expect(readdirSync(scratch.tmp)).toEqual([]);
  });

  test("is not needed for a payload that shows its sender", async () => {
    const scratch = scratchForTest();
    const input = filledIn(capturedPayloads(host)[0].payload, scratch);
    expect((await crosshookJson(scratch, ["fire"], { input })).host).toBe(host);
  });
});

test("fire takes a hand-written payload that fits only one agent", async () => {
  const input = { hook_event_name: "beforeShellExecution", command: "ls" };
  expect((await crosshookJson(scratchForTest(), ["fire"], { input })).host).toBe("cursor");
});

test.for([
  [".", "deny", []],
  ["../nowhere", "deny", [{ message: expect.stringContaining("does not exist") }]],
  ["~/", "none", [{ message: expect.stringContaining("that folder, not this one") }]],
])("a payload from the folder %s gets %s from the project's guard", async ([folder, decision, problems]) => {
  const scratch = scratchForTest();
  scratch.write(".claude/settings.json", grouped("PreToolUse", ["exit 2"]));
  scratch.trust(scratch.project);
  const input = { hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: {}, cwd: scratch.path(folder) };
  expect(await crosshookJson(scratch, ["fire", "--host", "claude"], { input })).toMatchObject({ decision, problems });
});

test("fire takes ~ in a path for the home folder", async () => {
  const scratch = scratchForTest();
  scratch.write("~/.claude/settings.json", grouped("PreToolUse", ["cat > ~/seen"]));
  await crosshook(scratch, ["fire", "--read=~/notes"]);
  expect(JSON.parse(scratch.read("~/seen")).tool_input.file_path).toBe(scratch.path("~/notes"));
});

test("list without hooks, and fire with one that fails, point to check", async () => {
  const scratch = scratchForTest();
  expect((await crosshook(scratch, ["list"])).stdout).toContain("crosshook check");
  scratch.write("~/.claude/settings.json", grouped("Stop", ["./gone.sh"]));
  expect((await crosshook(scratch, ["fire", "--stop"])).stdout).toContain("crosshook check");
});

test("fire explains each hook, and with --verbose shows what went in and out", async () => {
  const scratch = scratchForTest();
  const entries = [{ command: "echo 'Not here'; exit 2" }, { command: "true", matcher: "^rm" }];
  scratch.write("~/.cursor/hooks.json", flat("beforeShellExecution", entries));
  const { stdout } = await crosshook(scratch, ["fire", "--host", "cursor", "--shell", "git push", "--verbose"]);
  expect(stdout).toMatch(/deny +\d+ ms +cursor\/user:beforeShellExecution\[0\].*Not here/);
  expect(stdout).toContain('its matcher "^rm" does not select "git push"');
  expect(stdout).toMatch(/CURSOR_PROJECT_DIR=[\s\S]*stdin +\{.*"command":"git push"[\s\S]*exit +2[\s\S]*Outcome: deny/);
});

test("no text of a hook or its file can act on the terminal", async () => {
  const scratch = scratchForTest();
  scratch.write(
    "~/.claude/settings.json",
    grouped("PreToolUse", ["printf '\\033]0;title\\007\\302\\233' >&2; exit 2 # \u001b[2J\u202e"]),
  );
  for (const args of [["list"], ["fire", "--shell", "ls", "--verbose"], ["fire", "--shell", "ls", "--json"]]) {
    const { stdout } = await crosshook(scratch, args);
    expect([stdout.includes("title"), stdout.match(/[^\P{Cc}\n]/gu)]).toEqual([true, null]);
  }
});

test.for([
  [["--host", "claude"], "", /payload on stdin is empty.*--shell/],
  [["--host", "claude"], "{nope", /not valid JSON/],
  [["--host", "claude"], "[".repeat(1e6), /nests deeper than 512/],
  [["--host", "claude"], Buffer.alloc(64 * 1024 * 1024 + 1, " "), /larger than 64 MiB/],
  [["--host", "claude"], { hook_event_name: "stop", cursor_version: "1" }, /use --host cursor/],
  [["--host", "claude"], { hook_event_name: "PreToolUse" }, /no "tool_name"/],
  [["--host", "clod", "--stop"], "", /"clod".*grok, claude, cursor/],
  [["--shell", "ls", "--stop"], "", /one at a time/],
  [["--content", "x"], "", /goes with --write/],
  [["--shell", "ls", "--event", "PostToolUse"], "", /--event names a payload.*--output/],
  [["--shell", "git", "push"], "", /"push" belongs to no option.*quotes/],
  [[], { hook_event_name: "PreToolUse", tool_name: "Bash" }, /Use --host claude or --host codex/],
  [["--host", "claude"], { hook_event_name: "beforeShellExecution", command: "ls" }, /use --host cursor\./],
  [["--mcp", "save"], "", /github\/create_issue/],
])("fire %j with bad input names the cause and the remedy (%$)", async ([args, input, message]) => {
  const { code, stdout, stderr } = await crosshook(scratchForTest(), ["fire", ...args], { input });
  expect([code, stdout, stderr.trim().split("\n")]).toEqual([1, "", [expect.stringMatching(message)]]);
});

test("the demo shows each guard refusing under each host, and leaves no trace", () => {
  const scratch = scratchForTest();
  const demo = fileURLToPath(new URL("../../../scripts/demo.mjs", import.meta.url));
  const { status, stdout } = spawnSync(process.execPath, [demo], {
    env: { ...bareEnv(scratch.home), TMPDIR: scratch.tmp },
    encoding: "utf8",
  });
  expect([status, stdout.match(/refused by the \w+ hook/g).length]).toEqual([0, 9]);
  expect([readdirSync(scratch.home), readdirSync(scratch.tmp)]).toEqual([[], []]);
});

test.for(["Bash(git *", "Bash(git *) x", "(git *)"])("fire says that the rule %j is malformed", async (rule) => {
  const scratch = scratchForTest();
  scratch.write("~/.claude/settings.json", grouped("PreToolUse", [{ command: "true", if: rule }]));
  const { stdout } = await crosshook(scratch, ["fire", "--host", "claude", "--shell", "git push"]);
  expect(stdout.replace(/\s+/g, " ")).toContain("is not of the form Tool or Tool(pattern)");
});
