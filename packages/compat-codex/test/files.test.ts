import { describe, expect, test } from "vitest";
import { load, messagesOf, send, shell, statesOf } from "../../../test/support/engine.ts";
import { grouped } from "../../../test/support/hook-files.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

const HOOKS = "~/.codex/hooks.json";
const CONFIG = "~/.codex/config.toml";
const gate = (...handlers) => grouped("PreToolUse", handlers);
const toml = (command) =>
  `[[hooks.PreToolUse]]\n[[hooks.PreToolUse.hooks]]\ntype = "command"\ncommand = "${command}"\n`;
const commandsOf = ({ hooks }) => hooks.map(({ handler }) => handler.command);
const system = (scratch, name) => `${scratch.root}/system/etc/codex/${name}`;

function addPlugin(scratch, version, command) {
  return scratch.write(`~/.codex/plugins/cache/shop/lint/${version}/hooks/hooks.json`, gate(command));
}

describe("layers", () => {
  test("all add up, from the administrator's down to the working folder and the plugins", () => {
    const scratch = scratchForTest();
    scratch.trust();
    scratch.write(system(scratch, "requirements.toml"), toml("required"));
    scratch.write(system(scratch, "hooks.json"), gate("system json"));
    scratch.write(system(scratch, "config.toml"), toml("system toml"));
    scratch.write(HOOKS, gate("user json"));
    scratch.write(CONFIG, `${toml("user toml")}[plugins."lint@shop"]\nenabled = true\n`);
    addPlugin(scratch, "1.9.0", "old plugin");
    addPlugin(scratch, "1.10.0", "plugin");
    scratch.write(".codex/config.toml", 'hooks.PreToolUse = [{ hooks = [{ type = "command", command = "root" }] }]');
    for (const folder of ["a", "a/b", "a/b/c", "beside"]) scratch.write(`${folder}/.codex/hooks.json`, gate(folder));
    const set = load(scratch, { roots: [scratch.path("a/b/c")] });
    expect(commandsOf(set).join()).toBe("required,system json,system toml,user json,user toml,root,a,a/b,a/b/c,plugin");
    expect(new Set(statesOf(set))).toEqual(new Set(["active"]));
    expect(set.problems).toEqual([]);
  });

  test("CODEX_HOME replaces ~/.codex", () => {
    const scratch = scratchForTest();
    scratch.write(HOOKS, gate("usual"));
    scratch.write("~/elsewhere/hooks.json", gate("moved"));
    expect(commandsOf(load(scratch, { env: { CODEX_HOME: scratch.path("~/elsewhere") } }))).toEqual(["moved"]);
  });

  test("a session in the home folder loads the user's file once", () => {
    const scratch = scratchForTest();
    scratch.write(HOOKS, gate("once"));
    expect(commandsOf(load(scratch, { roots: [scratch.home] }))).toEqual(["once"]);
  });

  test("a folder between the root and the session needs the project's trust", () => {
    const scratch = scratchForTest();
    scratch.write("a/.codex/hooks.json", gate("between"));
    scratch.write("a/b/file", "");
    expect(statesOf(load(scratch, { roots: [scratch.path("a/b")] }))).toEqual(["untrusted"]);
  });

  test("a plugin's hook gets its folders, and one that is switched off does not load", async () => {
    const scratch = scratchForTest();
    addPlugin(scratch, "local", "echo '${PLUGIN_ROOT}' $CLAUDE_PLUGIN_DATA >&2; exit 2");
    scratch.write(CONFIG, '[plugins."lint@shop"]\nenabled = true\n');
    const folder = scratch.path("~/.codex/plugins");
    const { reason } = await send(scratch, "claude", shell("ls"));
    expect(reason).toBe(`${folder}/cache/shop/lint/local ${folder}/data/lint-shop`);
    scratch.write(CONFIG, '[plugins."lint@shop"]\nenabled = false\n');
    expect(load(scratch).hooks).toEqual([]);
  });
});

describe("switches", () => {
  const OFF = "[features]\nhooks = false\n";

  test("the hooks feature covers Codex's format alone", () => {
    const scratch = scratchForTest();
    scratch.write("~/.claude/settings.json", gate("claude"));
    scratch.write(HOOKS, gate("codex"));
    scratch.write(CONFIG, OFF);
    expect(statesOf(load(scratch))).toEqual(["active", "off"]);
  });

  test("only a trusted project can turn the feature off", () => {
    const scratch = scratchForTest();
    scratch.write(HOOKS, gate("guard"));
    scratch.write(".codex/config.toml", OFF);
    expect(statesOf(load(scratch))).toEqual(["active"]);
    scratch.trust();
    expect(statesOf(load(scratch))).toEqual(["off"]);
  });

  test("managed hooks only covers every format", () => {
    const scratch = scratchForTest();
    scratch.write(system(scratch, "requirements.toml"), `allow_managed_hooks_only = true\n${toml("managed")}`);
    scratch.write("~/.claude/settings.json", gate("claude"));
    scratch.write(HOOKS, gate("user"));
    expect(statesOf(load(scratch))).toEqual(["off", "active", "off"]);
  });
});

describe("Codex's review of each hook", () => {
  // Codex accepted this hash for this entry.
  const REVIEWED = grouped("PreToolUse", ["echo ZZno >&2; exit 2"], "Bash");
  const HASH = 'trusted_hash = "sha256:c1f096984d269b05cc29733f87d038f5134586db3238545d373e3085512e1d2d"';
  const record = (file, lines) => `[hooks.state."${file}:pre_tool_use:0:0"]\n${lines}\n`;

  test("crosshook runs a hook that Codex would skip, and knows which those are", () => {
    const scratch = scratchForTest();
    const file = scratch.write(HOOKS, REVIEWED);
    expect(load(scratch).hooks).toMatchObject([{ state: "active", ignoredByAgent: expect.stringMatching(/review/) }]);
    scratch.write(CONFIG, record(file, HASH));
    expect(load(scratch)).toMatchObject({ problems: [], hooks: [{ ignoredByAgent: undefined }] });
    scratch.write(HOOKS, grouped("PreToolUse", ["echo edited"], "Bash"));
    expect(load(scratch).hooks[0].ignoredByAgent).toMatch(/review/);
  });

  test("enabled = false counts in the user's file, and not in a project's", () => {
    const scratch = scratchForTest();
    scratch.trust();
    const off = record(scratch.write(HOOKS, gate("first", "second")), "enabled = false");
    scratch.write(".codex/config.toml", off);
    expect(statesOf(load(scratch))).toEqual(["active", "active"]);
    scratch.write(CONFIG, off);
    expect(statesOf(load(scratch))).toEqual(["disabled", "active"]);
  });

  test("Codex's trust in a folder is needed by Codex, and grants nothing in crosshook", () => {
    const scratch = scratchForTest();
    const reviewed = record(scratch.write(".codex/hooks.json", REVIEWED), HASH);
    scratch.write(CONFIG, reviewed);
    expect(load(scratch).hooks[0].ignoredByAgent).toMatch(/trust this project/);
    scratch.write(CONFIG, `${reviewed}[projects."${scratch.project}"]\ntrust_level = "trusted"\n`);
    expect(load(scratch).hooks).toMatchObject([{ state: "untrusted", ignoredByAgent: undefined }]);
  });
});

describe("entries", () => {
  test.for([
    ["a comment", `// mine\n${JSON.stringify(gate("guard"))}`, /comment/],
    ["a byte-order mark", `\ufeff${JSON.stringify(gate("guard"))}`, /byte-order mark/],
    ["a version", { version: 1, ...gate("guard") }, /"version" on line 2/],
    ["an unknown type", gate({ type: "http", url: "x" }, "guard"), /whole file/],
    ["a fractional timeout", gate({ command: "guard", timeout: 1.5 }), /whole file/],
    ["onFailure in the background", gate({ command: "guard", async: true, onFailure: "block" }), /onFailure/],
    ["an unknown event", { hooks: { Notification: [], ...gate("guard").hooks } }, /review/],
    ["an unknown field", gate({ command: "guard", if: "Bash(x)" }), /review/],
    ["a prompt hook and an empty command", gate({ type: "prompt" }, " ", "guard"), /review/],
  ])("beside %s the guard loads, and what Codex would do is known", ([, file, why]) => {
    const scratch = scratchForTest();
    scratch.write(HOOKS, file);
    const set = load(scratch);
    expect(commandsOf(set)).toEqual(["guard"]);
    expect(set.hooks[0].ignoredByAgent).toMatch(why);
  });

  test.for(["Bash(", "^(?!Read)"])("the matcher %s costs its group", (matcher) => {
    const scratch = scratchForTest();
    scratch.write(HOOKS, grouped("PreToolUse", ["guard"], matcher));
    const set = load(scratch);
    expect(set.hooks).toEqual([]);
    expect(messagesOf(set)).toMatch(/Correct the matcher/);
  });

  test.for([
    ["Stop", undefined, 600],
    ["Stop", 0, 1],
    ["SessionEnd", undefined, 1],
    ["Interrupt", 30, 3],
  ])("on %s a timeout of %s is %i s", ([event, timeout, seconds]) => {
    const scratch = scratchForTest();
    scratch.write(HOOKS, grouped(event, [{ command: "x", timeout }]));
    expect(load(scratch).hooks[0].timeoutMs).toBe(seconds * 1000);
  });
});
