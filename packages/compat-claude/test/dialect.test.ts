import { describe, expect, test } from "vitest";
import { crosshookJson } from "../../../test/support/cli.ts";
import { load, messagesOf, send, shell, statesOf } from "../../../test/support/engine.ts";
import { capturedPayloads, filledIn } from "../../../test/support/fixtures.ts";
import { grouped, prints } from "../../../test/support/hook-files.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

const SETTINGS = "~/.claude/settings.json";

async function holds(rule, action) {
  const scratch = scratchForTest();
  scratch.write(SETTINGS, grouped("PreToolUse", [{ command: "exit 2", if: rule.replace("ROOT", scratch.project) }]));
  return (await send(scratch, "grok", action(scratch))).decision === "deny";
}

describe("if", () => {
  test.for([
    ["Bash(rm *)", "for f in a b; do rm $f; done", true],
    ["Bash(rm *)", "timeout 5 rm x", true],
    ["Bash(timeout *)", "timeout 5 rm x", true],
    ["Bash(rm x)", "rm x 2>/dev/null", true],
    ["Bash(rm *)", "echo `rm x`", true],
    ["Bash(rm *)", 'echo "$(rm x)"', true],
    ["Bash(rm *)", "ls\n(r\\m x)", true],
    ["Bash(rm *)", "$TOOL x", true],
    ["Bash(rm *)", "cat <<EOF\n$(rm x)\nEOF", true],
    ["Bash(rm *)", "cat <<'EOF'\nrm x\nEOF", false],
    ["Bash(rm *)", "echo 'a; rm x' # ; rm y", false],
    ["Bash(rm *)", "sh -c 'rm x'", false],
    ["Bash(env *)", "/usr/bin/env ls", false],
    ["Bash(git *)", "gitk", false],
    ["Write|Bash", "ls", false],
    ["*", "ls", false],
  ])("%s on %j is %s", async ([rule, command, wanted]) => {
    expect(await holds(rule, () => shell(command))).toBe(wanted);
  });

  test.for([
    ["Read(src)", true],
    ["Read(/src/**)", true],
    ["Read(*.TS)", true],
    ["Read(/ROOT/src/**)", true],
    ["Read(/lib/**)", false],
    ["Read(~/src/**)", false],
    ["Read(*.{ts,js})", false],
  ])("%s on src/lib/a.ts is %s", async ([rule, wanted]) => {
    expect(await holds(rule, (scratch) => ({ kind: "read", path: scratch.path("src/lib/a.ts") }))).toBe(wanted);
  });
});

describe("disableAllHooks", () => {
  test.for([
    [{ user: true, local: false }, "active"],
    [{ project: true, local: false }, "active"],
    [{ user: false, local: true }, "off"],
    [{ local: false, managed: true }, "off"],
  ])("%j leaves a user's hook %s", ([values, state]) => {
    const scratch = scratchForTest();
    scratch.trust();
    scratch.write(SETTINGS, { disableAllHooks: values.user, ...grouped("Stop", ["true"]) });
    scratch.write(".claude/settings.json", { disableAllHooks: values.project });
    scratch.write(".claude/settings.local.json", { disableAllHooks: values.local });
    scratch.write("../system/etc/claude-code/managed-settings.json", { disableAllHooks: values.managed });
    expect(statesOf(load(scratch))).toEqual([state]);
  });
});

describe("a plugin", () => {
  function withPlugin(manifest) {
    const scratch = scratchForTest();
    scratch.write("~/.claude/plugins/installed_plugins.json", {
      plugins: { "kit@shop": [{ scope: "user", installPath: scratch.path("~/kit") }] },
    });
    scratch.write("~/kit/.claude-plugin/plugin.json", manifest);
    return scratch;
  }

  test("has the hooks of its manifest, with its options and a data folder", async () => {
    const args = [
      "-c",
      'test -d "$CLAUDE_PLUGIN_DATA" && echo "$0 $CLAUDE_PLUGIN_OPTION_LEVEL" >&2; exit 2',
      "${user_config.level}",
    ];
    const scratch = withPlugin(grouped("PreToolUse", [{ command: "sh", args }]));
    scratch.write(SETTINGS, {
      enabledPlugins: { "kit@shop": true },
      pluginConfigs: { "kit@shop": { options: { level: "strict" } } },
    });
    expect((await send(scratch, "cursor", shell("ls"))).reason).toBe("strict strict");
  });

  test("is neither enabled nor disabled by an untrusted project", () => {
    const scratch = withPlugin(grouped("Stop", ["true"]));
    scratch.write(".claude/settings.json", { enabledPlugins: { "kit@shop": true } });
    expect(statesOf(load(scratch))).toEqual(["untrusted"]);
    scratch.write(SETTINGS, { enabledPlugins: { "kit@shop": true } });
    scratch.write(".claude/settings.json", { enabledPlugins: { "kit@shop": false } });
    expect(statesOf(load(scratch))).toEqual(["active"]);
  });

  test("has a root variable that a settings hook may not use", async () => {
    const scratch = scratchForTest();
    scratch.write(SETTINGS, grouped("PreToolUse", ["touch ran; ${CLAUDE_PLUGIN_ROOT}/guard.sh"]));
    expect([messagesOf(await send(scratch, "claude", shell("ls"))), scratch.read("ran")]).toEqual([
      expect.stringContaining("only a plugin"),
      undefined,
    ]);
  });
});

test("the home's settings.local.json runs under Grok, which imports it, and nowhere else", () => {
  const scratch = scratchForTest();
  scratch.write("~/.claude/settings.local.json", grouped("Stop", ["true"]));
  expect(["grok", "claude"].map((host) => statesOf(load(scratch, { host })))).toEqual([["active"], ["off"]]);
});

test("the project stays where the session started while the hook runs where the agent is", async () => {
  const scratch = scratchForTest();
  scratch.trust();
  scratch.git("init", "nested");
  scratch.write(".claude/settings.json", grouped("Stop", ['echo "$CLAUDE_PROJECT_DIR $PWD [$OTEL_X]" >&2; exit 2']));
  const options = {
    input: { hook_event_name: "Stop", cwd: scratch.path("nested") },
    env: { CLAUDE_PROJECT_DIR: scratch.project, OTEL_X: "1" },
  };
  expect((await crosshookJson(scratch, ["fire", "--host", "claude"], options)).reason).toBe(
    `${scratch.project} ${scratch.path("nested")} []`,
  );
});

test("long context goes to a file whose path the model gets", async () => {
  const scratch = scratchForTest();
  scratch.write(SETTINGS, grouped("SessionStart", ["yes note | head -n 5000"]));
  const { context } = await send(scratch, "cursor", { name: "SessionStart", source: "startup" });
  expect(scratch.read(/is in (.+)$/.exec(context[0])[1])).toHaveLength(24_999);
});

test("the hooks of a session's end share a budget that the longest timeout raises", () => {
  const scratch = scratchForTest();
  scratch.write(SETTINGS, grouped("SessionEnd", ["true", { command: "false", timeout: 900 }]));
  expect(load(scratch).hooks.map(({ timeoutMs }) => timeoutMs)).toEqual([60_000, 60_000]);
});

describe("an event that only Claude has", () => {
  const specific = (hookEventName, fields) => prints({ hookSpecificOutput: { hookEventName, ...fields } });

  test.for([
    ["PostToolBatch", "exit 2", { decision: "stop" }],
    [
      "TaskCompleted",
      "echo unfinished >&2; exit 2",
      { decision: "block", toModel: [expect.stringContaining("unfinished")] },
    ],
    ["ConfigChange", "exit 2", { decision: "block", toModel: [] }],
    ["PreModelSwitch", specific("PreModelSwitch", { permissionDecision: "ask" }), { decision: "ask" }],
    ["PreSkillShellCommand", specific("PreSkillShellCommand", { updatedInput: {} }), { decision: "deny" }],
    ["WorktreeCreate", "exit 1", { decision: "block" }],
    ["WorktreeCreate", "echo /trees/a", { runs: [{ extra: { worktreePath: "/trees/a" } }] }],
    [
      "Elicitation",
      specific("Elicitation", { action: "decline" }),
      { reply: { stdout: expect.stringContaining('"action":"decline"') } },
    ],
    ["FileChanged", 'test -w "$CLAUDE_ENV_FILE"', { runs: [{ status: "ok" }] }],
    ["InstructionsLoaded", specific("InstructionsLoaded", {}), { runs: [{ status: "failed" }] }],
  ])("%s: %s", async ([event, command, wanted]) => {
    const scratch = scratchForTest();
    scratch.write(SETTINGS, grouped(event, [command]));
    const input = filledIn(capturedPayloads("claude").find(({ label }) => label === event).payload, scratch);
    expect(await crosshookJson(scratch, ["fire", "--host", "claude"], { input })).toMatchObject(wanted);
  });
});

test.for([".claude/guard.sh", "sh .claude/guard.sh", { command: "sh", args: [".claude/guard.sh"] }])(
  "%j still guards when another agent starts in a subfolder",
  async (handler) => {
    const scratch = scratchForTest();
    scratch.trust();
    scratch.write("src/.keep", "");
    scratch.write(".claude/guard.sh", "#!/bin/sh\necho guarded >&2; exit 2\n");
    scratch.write(".claude/settings.json", grouped("PreToolUse", [handler]));
    expect((await send(scratch, "grok", shell("ls"), { roots: [scratch.path("src")] })).reason).toBe("guarded");
  },
);
