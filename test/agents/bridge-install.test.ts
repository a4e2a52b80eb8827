import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { crosshook } from "../support/cli.ts";
import { grouped } from "../support/hook-files.ts";
import { installFromCopy } from "../support/installed.ts";
import { scratchForTest } from "../support/scratch-for-test.ts";
import { bridgeHosts, claudeFormat, declare, foreignTo, grokFormat, installBridge, when } from "./bridge-formats.ts";
import { claude, cursor, grok } from "./harness/index.ts";

const oneCall = { steps: [{ shell: "echo ran > a.txt" }] };

describe.for(bridgeHosts)("$name", (host) => {
  test("finds crosshook in a folder whose name has quotes, variables and comment marks", async () => {
    const scratch = scratchForTest();
    const [format] = foreignTo(host);
    declare(scratch, "~", format, [{ on: "beforeShell", script: when("a.txt", format.deny("The guard says no")) }]);
    installFromCopy(scratch, '*it\'s "$HOME" ${UNSET} $$ `id` !*', host.name);

    const { modelSaw } = await host.run(scratch, oneCall);

    expect([scratch.read("a.txt"), modelSaw.includes("The guard says no")]).toEqual([undefined, true]);
  });

  test("says that crosshook has gone missing, and works on", async () => {
    const scratch = scratchForTest();
    installFromCopy(scratch, "gone", "claude", "cursor", "grok")();

    const { modelSaw, userSaw } = await host.run(scratch, oneCall);

    expect(scratch.read("a.txt")).toBe("ran\n");
    expect(host.name === "cursor" ? modelSaw : userSaw).toContain(`crosshook install ${host.name}`);
  });

  test("refuses with the remedy when a teammate lacks crosshook and the install is exclusive", async () => {
    const scratch = scratchForTest();
    await installBridge(scratch, host.name, "--scope", "project", "--exclusive");

    const { userSaw, stdout } = await host.run(scratch, oneCall);

    expect(scratch.read("a.txt")).toBeUndefined();
    expect(userSaw + stdout).toContain("npm install --global @crosshook/cli");
  });
});

describe.for([claude, cursor])("when crosshook cannot start under $name", (host) => {
  const DAMAGES = {
    "a file of it is gone": (scratch) => {
      const copy = `${scratch.root}/copy`;
      rmSync(`${copy}/${readdirSync(copy).find((name) => name.startsWith("main-"))}`);
    },
    "its entry file is not JavaScript": (scratch) => writeFileSync(`${scratch.root}/copy/crosshook.cjs`, "function ("),
  };

  test.for([
    { damage: "a file of it is gone", flag: "--exclusive", made: undefined },
    { damage: "its entry file is not JavaScript", flag: "--exclusive", made: undefined },
    { damage: "a file of it is gone", flag: "--no-exclusive", made: "ran\n" },
  ])("$damage: $flag decides whether a call runs", async ({ damage, flag, made }) => {
    const scratch = scratchForTest();
    installFromCopy(scratch, "copy", host.name, flag);
    DAMAGES[damage](scratch);

    const { modelSaw, userSaw, stdout } = await host.run(scratch, oneCall);

    expect(scratch.read("a.txt")).toBe(made);
    if (!made) expect(modelSaw + userSaw + stdout).toMatch(/blocked/i);
  });
});

test("Cursor runs a Claude hook of a project that only it trusts, and the notice says that it may", async () => {
  const scratch = scratchForTest();
  scratch.write(".claude/settings.json", grouped("PreToolUse", ['touch "$HOME/imported"'], "Bash"));
  await installBridge(scratch, "cursor");
  const { modelSaw } = await cursor.run(scratch, oneCall);
  expect(scratch.read("~/imported")).toBe("");
  expect(modelSaw).toContain("it may still run it by its own import");
});

test("Cursor takes placeholders for commands with URLs, globs and arguments, and runs each hook once", async () => {
  const scratch = scratchForTest();
  const log = scratch.write("~/log it.sh", '#!/bin/sh\necho "$1" >> "$HOME/calls.log"\n');
  const args = ["args", "it's", "", "-x.y", 'a "b" $c', "${CLAUDE_PROJECT_DIR}/a b", "$x${CLAUDE_PROJECT_DIR}"];
  const handlers = [`'${log}' url https://example.com`, `'${log}' glob '/*' 'src/**/gen'`, { command: log, args }];
  scratch.write("~/.claude/settings.json", grouped("PostToolUse", handlers, "*"));
  await installBridge(scratch, "cursor");

  await cursor.run(scratch, oneCall);

  expect(scratch.read("~/calls.log")?.trim().split("\n").sort()).toEqual(["args", "glob", "url"]);
});

test("Cursor runs the bridge from a file that has an unclosed /* in a string", async () => {
  const scratch = scratchForTest();
  scratch.write("~/.cursor/hooks.json", { version: 1, hooks: { stop: [{ command: "ls /tmp/* >/dev/null" }] } });
  declare(scratch, "~", grokFormat, [{ on: "beforeShell", script: when("a.txt", grokFormat.deny("No")) }]);
  await installBridge(scratch, "cursor");
  await cursor.run(scratch, oneCall);
  expect(scratch.read("a.txt")).toBeUndefined();
});

test.for([cursor, grok])("$name imports Claude's hooks again after uninstall", async (host) => {
  const scratch = scratchForTest();
  declare(scratch, "~", claudeFormat, [
    { on: "afterTool", script: 'printf "%s\\n" "$input" >> "$HOME/calls.log"', anyDialect: true },
  ]);
  await installBridge(scratch, host.name);
  await host.run(scratch, oneCall);
  await crosshook(scratch, ["uninstall"]);
  await host.run(scratch, oneCall);

  const tools = scratch
    .read("~/calls.log")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).tool_name);
  expect(tools).toEqual(["Bash", host.name === "grok" ? "run_terminal_command" : "Shell"]);
});

test.for([
  { permissions: [] },
  { permissions: { allow: "Bash" } },
  { permissions: { deny: "Bash" } },
  { permissions: { ask: "Bash" } },
  { env: [] },
  { model: 4 },
  { disableAllHooks: "false" },
  { enabledPlugins: [] },
  { statusLine: "date" },
  { cleanupPeriodDays: "30" },
  { includeCoAuthoredBy: "false" },
])("Claude drops a file with %j, so install leaves it alone", async (setting) => {
  const scratch = scratchForTest();
  scratch.write("~/.claude/settings.json", { ...setting, ...grouped("UserPromptSubmit", ['touch "$HOME/user"']) });
  scratch.write(".claude/settings.json", grouped("UserPromptSubmit", ['touch "$HOME/project"']));
  await claude.run(scratch);

  expect(["~/user", "~/project"].map(scratch.read)).toEqual([undefined, ""]);
  expect((await crosshook(scratch, ["install", "claude"])).stderr).toMatch(/settings\.json:[23] was left alone/);
});
