import { mkdirSync } from "node:fs";
import { expect, test } from "vitest";
import { crosshook, crosshookJson } from "../../../test/support/cli.ts";
import { flat, grouped } from "../../../test/support/hook-files.ts";
import { link, snapshot } from "../../../test/support/installed.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

const CLAUDE = "~/.claude/settings.json";
const guards = (...commands) => grouped("PreToolUse", commands, "Bash");

function placeholders(scratch, file = "~/.cursor/hooks.json") {
  return Object.entries(JSON.parse(scratch.read(file)).hooks).flatMap(([event, entries]) =>
    entries.flatMap(({ matcher, command }) => (matcher === "^crosshook-placeholder$" ? `${event} ${command}` : [])),
  );
}

async function fates(scratch, ...args) {
  const { agents } = await crosshookJson(scratch, ["install", ...args]);
  return Object.fromEntries(agents[0].hooks.map(({ hook, fate }) => [hook.target, fate]));
}

test("without names, the agents on this machine get the bridge, and a trust store is no sign of Grok", async () => {
  const scratch = scratchForTest();
  const env = { PATH: scratch.path("~/bin") };
  scratch.trust();
  expect((await crosshook(scratch, ["install"], { env })).stderr).toContain("No agent was found");
  mkdirSync(scratch.path("~/.claude"));
  scratch.write("~/bin/cursor-agent", "#!/bin/sh\n");
  const { agents } = await crosshookJson(scratch, ["install"], { env });
  expect(agents.map(({ host }) => host)).toEqual(["claude", "cursor"]);
});

test("a dry run shows the diff and the outcome, and writes nothing", async () => {
  const scratch = scratchForTest();
  scratch.write(CLAUDE, guards("guard"));
  const original = snapshot(scratch);
  const { stdout } = await crosshook(scratch, ["install", "grok", "--dry-run"]);
  expect(stdout).toMatch(/^\+hooks = false # crosshook$/m);
  expect(stdout).toMatch(/Run through the bridge:\n.*PreToolUse +guard/);
  expect(snapshot(scratch)).toEqual(original);

  await crosshook(scratch, ["install", "grok"]);
  const installed = snapshot(scratch);
  expect((await crosshook(scratch, ["uninstall", "--dry-run"])).stdout).toMatch(/^-hooks = false # crosshook$/m);
  expect(snapshot(scratch)).toEqual(installed);
});

test("placeholders keep in step with the user's Claude hooks, and there are none where matchers are ignored", async () => {
  const scratch = scratchForTest();
  const others = { ...grouped("Stop", ["tests"]).hooks, ...grouped("SessionStart", ["hello"]).hooks };
  scratch.write(CLAUDE, { hooks: { ...guards("old", "kept", "kept").hooks, ...others } });
  await crosshook(scratch, ["install", "claude", "cursor"]);
  expect(placeholders(scratch)).toEqual(["preToolUse old", "preToolUse kept", "stop tests"]);

  scratch.write(CLAUDE, guards("kept", "new"));
  await crosshook(scratch, ["install", "cursor"]);
  expect(placeholders(scratch)).toEqual(["preToolUse kept", "preToolUse new"]);
});

test("a project gets placeholders only with --exclusive, and nothing personal either way", async () => {
  const scratch = scratchForTest();
  scratch.write(CLAUDE, guards("personal-home"));
  scratch.write(".claude/settings.local.json", guards("personal-local"));
  scratch.write(".claude/settings.json", guards("shared"));
  const project = ["cursor", "--scope", "project"];

  expect(await fates(scratch, ...project)).toEqual({
    "personal-home": "imported",
    shared: "twice",
    "personal-local": "twice",
  });
  expect(placeholders(scratch, ".cursor/hooks.json")).toEqual([]);
  expect(await fates(scratch, ...project, "--exclusive")).toMatchObject({
    shared: "bridged",
    "personal-local": "twice",
  });
  expect(placeholders(scratch, ".cursor/hooks.json")).toEqual(["preToolUse shared"]);
  for (const secret of ["personal", scratch.root, process.execPath])
    expect(scratch.read(".cursor/hooks.json")).not.toContain(secret);
});

test.for(["user", "project"])("at %s scope, installing again stays exclusive until told otherwise", async (scope) => {
  const scratch = scratchForTest();
  scratch.write(".claude/settings.json", guards("shared"));
  const install = (...flags) => crosshook(scratch, ["install", "claude", "cursor", "grok", "--scope", scope, ...flags]);
  await install();
  const plain = snapshot(scratch);
  await install("--exclusive");
  const exclusive = snapshot(scratch);
  expect(exclusive).not.toEqual(plain);

  expect((await install()).stdout.match(/exclusive bridge already installed/g)).toHaveLength(3);
  expect(snapshot(scratch)).toEqual(exclusive);
  await install("--no-exclusive");
  expect(snapshot(scratch)).toEqual(plain);
});

test("a personal file behind a project's link gets no placeholders", async () => {
  const scratch = scratchForTest();
  scratch.write("~/mine.json", guards("personal"));
  link(scratch, ".claude/settings.json", "~/mine.json");
  await crosshook(scratch, ["install", "cursor", "--scope", "project", "--exclusive"]);
  expect(placeholders(scratch, ".cursor/hooks.json")).toEqual([]);
});

test("the report tells what runs, what runs twice, what cannot run and what waits for trust", async () => {
  const scratch = scratchForTest();
  const hooks = {
    ...guards("guard", { type: "prompt", prompt: "Is it safe?" }).hooks,
    ...grouped("SessionStart", ["hello"]).hooks,
    ...grouped("Notification", ["ping"]).hooks,
  };
  scratch.write(CLAUDE, { permissions: { deny: ["Read(.env)"], ask: ["Bash(rm *)", "Edit"] }, hooks });
  scratch.write(".grok/hooks/a.json", guards("cloned"));
  scratch.write("~/.cursor/hooks.json", flat("stop", ["own"]));

  expect(await fates(scratch, "cursor")).toEqual({
    guard: "bridged",
    "prompt: Is it safe?": "cannot",
    hello: "twice",
    ping: "cannot",
    cloned: "untrusted",
    own: "native",
  });
  const { stdout } = await crosshook(scratch, ["install", "cursor"]);
  for (const text of ["no event like Notification", '"crosshook trust"', "deny holds 1 rule", "ask holds 2 rules"])
    expect(stdout).toContain(text);
});

test.for(["cursor", "grok"])(
  "under %s, the report warns of a hook that fails closed, unless exclusive",
  async (host) => {
    const scratch = scratchForTest();
    scratch.write(CLAUDE, guards({ command: "guard", onFailure: "block" }));
    expect((await crosshookJson(scratch, ["install", host])).problems).toMatchObject([
      { file: scratch.path(CLAUDE), message: expect.stringContaining("--exclusive") },
    ]);
    expect((await crosshookJson(scratch, ["install", host, "--exclusive"])).problems).toEqual([]);
  },
);

test("the report says so when the agent will not call the bridge", async () => {
  const scratch = scratchForTest();
  scratch.write(CLAUDE, { disableAllHooks: true });
  scratch.write("~/.cursor/hooks.json", flat("preToolUse", ["guard"]));
  const { agents, problems } = await crosshookJson(scratch, ["install", "claude"]);
  expect(agents[0].hooks).toMatchObject([{ fate: "unbridged" }]);
  expect(problems).toMatchObject([{ message: expect.stringContaining("disableAllHooks") }]);
});

test("Grok's switches are meant for Grok, so crosshook still loads those formats", async () => {
  const scratch = scratchForTest();
  scratch.write(CLAUDE, guards("guard"));
  scratch.write("~/.grok/config.toml", "[compat.claude]\nhooks = true\n");
  await crosshook(scratch, ["install", "grok"]);
  expect((await crosshookJson(scratch, ["list", "--host", "grok"])).hooks).toMatchObject([{ state: "active" }]);
});

test("a switch stays crosshook's, and the user's stays the user's, when Grok saves its settings without comments", async () => {
  const scratch = scratchForTest();
  const config = "~/.grok/config.toml";
  scratch.write(CLAUDE, guards("guard"));
  scratch.write("~/.cursor/hooks.json", flat("preToolUse", ["kept out"]));
  scratch.write(config, "[compat.cursor]\nhooks = false\n");
  await crosshook(scratch, ["install", "grok"]);
  scratch.write(config, `${scratch.read(config).replace(/ #.*/g, "")}\n[ui]\ntheme = "dark"\n`);

  const { hooks } = await crosshookJson(scratch, ["list", "--host", "grok"]);
  expect(hooks.map(({ state }) => state)).toEqual(["active", "off"]);
  await crosshook(scratch, ["uninstall"]);
  expect(scratch.read(config)).toBe('[compat.cursor]\nhooks = false\n\n[ui]\ntheme = "dark"\n');
});

test("a switch in an inline table is left as it is, and the hooks that then run twice are named", async () => {
  const scratch = scratchForTest();
  const config = "compat = { claude = { hooks = true } }\n";
  scratch.write(CLAUDE, guards("guard"));
  scratch.write("~/.grok/config.toml", config);
  expect(await fates(scratch, "grok")).toEqual({ guard: "twice" });
  expect(scratch.read("~/.grok/config.toml")).toBe(config);
});

test("a project is its git root, and the home folder is none", async () => {
  const scratch = scratchForTest();
  const args = ["install", "claude", "--scope", "project"];
  mkdirSync(scratch.path("src"));
  await crosshook(scratch, args, { cwd: scratch.path("src") });
  expect(scratch.read(".claude/settings.json")).toContain("run --host claude --project");
  expect((await crosshook(scratch, args, { cwd: scratch.home })).stderr).toContain("is not a project");
});

test("a hook that fails closed gets a warning from the install that reaches it, unless that is exclusive", async () => {
  const scratch = scratchForTest();
  const closed = (command) => ({ version: 1, hooks: { preToolUse: [{ command, failClosed: true }] } });
  const warnings = async (...args) => {
    const { problems } = await crosshookJson(scratch, ["install", "claude", ...args]);
    return problems.flatMap(({ message }) => /1 hook meant to fail closed.*--scope (\w+)/.exec(message)?.[1] ?? []);
  };
  scratch.write("~/.cursor/hooks.json", closed("mine"));
  expect(await warnings()).toEqual(["user"]);
  expect(await warnings("--exclusive")).toEqual([]);
  expect(await warnings("--scope", "project")).toEqual([]);
  scratch.write(".cursor/hooks.json", closed("ours"));
  expect(await warnings("--scope", "project")).toEqual(["project"]);
});
