import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { load, messagesOf, send, shell, statesOf } from "../../../test/support/engine.ts";
import { flat, grouped, userGates } from "../../../test/support/hook-files.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

const toml = (command) => `[[hooks.PreToolUse]]\nhooks = [{ type = "command", command = "${command}" }]\n`;
const names = ({ hooks }) => hooks.map(({ name }) => name.replace(":pre_tool_use[0].hooks[0]", ""));

test("Grok's sources load in its running order, under its names", () => {
  const scratch = scratchForTest();
  scratch.trust();
  const layers = [
    "../system/etc/grok/requirements",
    "~/.grok/requirements",
    "~/.grok/config",
    "~/.grok/managed_config",
    "../system/etc/grok/managed_config",
  ];
  for (const layer of layers) scratch.write(`${layer}.toml`, toml(`echo ${layer}`));
  for (const file of [
    "~/.grok/hooks/a",
    "~/.grok/hooks/B",
    "~/.grok/hooks/9",
    "~/.grok/hooks/10",
    "~/team/x",
    ".grok/hooks/p",
  ]) {
    scratch.write(`${file}.json`, grouped("PreToolUse", [`echo ${file}`]));
  }
  scratch.write("~/.grok/hooks-paths", `${scratch.path("~/team")}\r\n`);
  expect(names(load(scratch))).toEqual([
    "requirements/system",
    "requirements/user",
    "user",
    "managed",
    "system_managed",
    "global/10",
    "global/9",
    "global/B",
    "global/a",
    "global/x",
    "project/p",
  ]);
});

describe("an administrator", () => {
  function withUserHooks() {
    const scratch = scratchForTest();
    for (const gate of Object.values(userGates)) scratch.write(gate.file, gate.with("echo user"));
    return scratch;
  }

  test.for([
    ["../system/etc/grok/requirements.toml", `allow_managed_hooks_only = "yes"\n${toml("echo admin")}`],
    [
      "../system/etc/claude-code/managed-settings.d/10-team.json",
      { allowManagedHooksOnly: true, ...grouped("Stop", ["echo admin"]) },
    ],
  ])("who allows managed hooks only in %s does so for all formats", ([file, content]) => {
    const scratch = withUserHooks();
    scratch.write(file, content);
    expect(load(scratch).hooks.flatMap(({ state, entry }) => (state === "active" ? entry.command : []))).toEqual([
      "echo admin",
    ]);
  });

  test("has hooks that no user's switch, list or copy turns off", () => {
    const scratch = scratchForTest();
    scratch.write("../system/etc/grok/managed_config.toml", toml("echo same"));
    scratch.write("../system/etc/claude-code/managed-settings.json", grouped("Stop", ["true"]));
    scratch.write("../system/etc/cursor/hooks.json", flat("stop", ["true"]));
    scratch.write("~/.grok/config.toml", `${toml("echo same")}[compat.cursor]\nhooks = false\n`);
    scratch.write("~/.claude/settings.json", { disableAllHooks: true });
    const lines = load(scratch).hooks.flatMap(({ id, name }) => [name, `crosshook/${id}`]);
    scratch.write("~/.grok/disabled-hooks", lines.join("\n"));
    expect(statesOf(load(scratch, { importsOf: "grok" }))).toEqual(["disabled", "active", "active", "active"]);
  });
});

describe("Grok's import switches", () => {
  test.for([
    ["[compat.claude]\nhooks = false\n", {}, "off"],
    ["[compat.claude]\nhooks = false # crosshook\n", {}, "active"],
    ["[compat.claude]\nhooks = false\n", { GROK_CLAUDE_HOOKS_ENABLED: "1" }, "active"],
    ["", { GROK_CLAUDE_HOOKS_ENABLED: "false" }, "off"],
    ["[claude_compat]\nimported = true\n", {}, "off"],
  ])("%j with %j leaves Claude's hooks %s", ([config, env, state]) => {
    const scratch = scratchForTest();
    scratch.write("~/.grok/config.toml", config);
    scratch.write("~/.claude/settings.json", grouped("Stop", ["true"]));
    expect([statesOf(load(scratch, { env, importsOf: "grok" })), statesOf(load(scratch, { env }))]).toEqual([
      [state],
      ["active"],
    ]);
  });
});

describe("Grok's plugins", () => {
  const hooks = grouped("PreToolUse", ["echo $GROK_PLUGIN_ROOT >&2; exit 2"]);

  test("load from installs and configured paths, and not when disabled", () => {
    const scratch = scratchForTest();
    scratch.write(
      "~/.grok/config.toml",
      '[plugins]\nenabled = ["a", "b", "c"]\ndisabled = ["c"]\npaths = ["~/mine/b"]\n',
    );
    const repo = { path: scratch.path("~/repo"), plugins: { a: { subdir: "tools" } } };
    scratch.write("~/.grok/installed-plugins/registry.json", { repos: { repo } });
    scratch.write("~/repo/tools/hooks/hooks.json", hooks);
    scratch.write("~/mine/b/.claude-plugin/plugin.json", { hooks: "other.json" });
    scratch.write("~/mine/b/other.json", hooks);
    scratch.write("~/.grok/plugins/c/hooks/hooks.json", hooks);
    expect(names(load(scratch))).toEqual(["plugin/a/hooks", "plugin/b/other"]);
  });

  test("of a project displace the user's only once it is trusted", async () => {
    const scratch = scratchForTest();
    scratch.write("~/.grok/config.toml", '[plugins]\nenabled = ["kit"]\n');
    for (const place of ["~", "."]) scratch.write(`${place}/.grok/plugins/kit/hooks/hooks.json`, hooks);
    expect((await send(scratch, "claude", shell("ls"))).reason).toBe(scratch.path("~/.grok/plugins/kit"));
    scratch.trust();
    expect((await send(scratch, "claude", shell("ls"))).reason).toBe(scratch.path(".grok/plugins/kit"));
  });
});

describe("a file as people save it", () => {
  const command = "echo 'déjà vu: https://example.com/*' >&2; exit 2";
  const saved = (text, comment) => `\ufeff${comment} règles\n${text}\n`.replaceAll("\n", "\r\n");
  const files = Object.values(userGates).map((gate) => [
    gate.file,
    saved(JSON.stringify(gate.with(command), null, "\t").replace(/\n\t\}/, ",$&"), "//"),
  ]);

  test.for([...files, ["~/.grok/config.toml", saved(toml(command), "#")]])(
    "guards as a clean one does: %s",
    async ([file, text]) => {
      const scratch = scratchForTest({ home: "José's home", project: "my project" });
      scratch.write(file, text);
      expect(load(scratch).problems).toEqual([]);
      expect(await send(scratch, "claude", shell("ls"))).toMatchObject({
        decision: "deny",
        reason: expect.stringContaining("déjà vu: https://example.com/*"),
      });
    },
  );
});

describe("a file that cannot be used names its line, the cause and the remedy", () => {
  test.for([
    ["a.json", '{\n  "hooks": {}\n  "x": 1\n}', 3, /a comma is missing.*Correct it/],
    ["a.json", "{\n“hooks”: {}}", 2, /U\+201C/],
    ["a.json", "[]", 1, /does not hold a JSON object/],
    ["a.json", Buffer.from('\ufeff{"hooks":{}}', "utf16le"), 1, /not UTF-8.*Save it as UTF-8/],
    ["a.json", "[".repeat(100_000), undefined, /nests deeper/],
    ["a.json", " ".repeat(4 * 1024 * 1024 + 1), undefined, /larger than 4 MiB/],
    [
      "a.json",
      '{"hooks": {"Stop": [{"hooks": [\n{"type": "command",\n"command": "x", "timeout": "5"}]}]}}',
      3,
      /"timeout" must be a number/,
    ],
    ["../config.toml", 'token = "hunter2"\nbroken\n', 2, /not valid TOML/],
    ["../config.toml", 'a = 1\ntoken = "hunter2\nb = 2\n', 2, /a string is not closed/],
    [
      "../config.toml",
      `${toml("true")}\n[[hooks.Stop]]\n[[hooks.Stop.hooks]]\ntype = "command"\ncommand = 5\n`,
      7,
      /"command" must be a string/,
    ],
  ])("%s, case %$", ([name, content, line, message]) => {
    const scratch = scratchForTest();
    const file = scratch.write(`~/.grok/hooks/${name}`, content);
    const loaded = load(scratch);
    expect(loaded.problems[0]).toMatchObject({ file, message: expect.stringMatching(message) });
    expect(loaded.problems[0].line).toBe(line);
    expect(messagesOf(loaded)).not.toContain("hunter2");
  });

  test("and a pipe in a file's place does not hang the load", () => {
    const scratch = scratchForTest();
    mkdirSync(scratch.path(".claude"));
    execFileSync("mkfifo", [scratch.path(".claude/settings.json")]);
    expect(messagesOf(load(scratch))).toContain("not a regular file");
  });
});

test("an id stays with its hook when others are added, and loading writes nothing", () => {
  const scratch = scratchForTest();
  expect([load(scratch).hooks, readdirSync(scratch.home)]).toEqual([[], []]);
  const idOf = (...commands) => {
    scratch.write("~/.claude/settings.json", grouped("Stop", commands));
    return load(scratch).hooks.find(({ entry }) => entry.command === "./mine.sh").id;
  };
  expect(idOf("./first.sh", "./mine.sh", "./last.sh")).toBe(idOf("./mine.sh"));
});

test("an id is the same in every release, since users store it", () => {
  const scratch = scratchForTest();
  scratch.write("~/.cursor/plugins/local/kit/hooks/hooks.json", flat("stop", ["./check.sh"]));
  expect(load(scratch).hooks[0].id).toMatchInlineSnapshot(`"0705f46356"`);
});
