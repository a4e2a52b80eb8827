import { chmodSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { load, send, shell, statesOf } from "../../../test/support/engine.ts";
import { grouped } from "../../../test/support/hook-files.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

const USER = "~/.gemini/settings.json";
const PROJECT = ".gemini/settings.json";
const gate = (...handlers) => grouped("BeforeTool", handlers);
const commandsOf = ({ hooks }) => hooks.map(({ handler }) => handler.command);

function addExtension(scratch, command) {
  scratch.write("~/.gemini/extensions/lint/gemini-extension.json", { name: "lint", version: "1.0.0" });
  scratch.write("~/.gemini/extensions/lint/hooks/hooks.json", gate(command));
}

describe("layers", () => {
  test("the lists of all are joined, the user's before the project's", () => {
    const scratch = scratchForTest();
    scratch.write(`${scratch.root}/system/etc/gemini-cli/system-defaults.json`, gate("defaults"));
    const system = scratch.write(`${scratch.root}/system/etc/gemini-cli/settings.json`, gate("system"));
    scratch.write(USER, gate("user"));
    scratch.write(PROJECT, gate("project"));
    addExtension(scratch, "extension");
    const set = load(scratch, { env: { GEMINI_CLI_SYSTEM_SETTINGS_PATH: system } });
    expect(commandsOf(set)).toEqual(["defaults", "user", "project", "system", "extension"]);
  });

  test("system defaults below a folder that anyone may write to do not count", () => {
    const scratch = scratchForTest();
    const file = scratch.write("open/defaults.json", { ...gate("planted"), hooksConfig: { enabled: false } });
    chmodSync(scratch.path("open"), 0o777);
    scratch.write(USER, gate("guard"));
    expect(statesOf(load(scratch, { env: { GEMINI_CLI_SYSTEM_DEFAULTS_PATH: file } }))).toEqual(["off", "active"]);
  });

  test("GEMINI_CLI_HOME replaces the home folder", () => {
    const scratch = scratchForTest();
    scratch.write(USER, gate("usual"));
    scratch.write("~/other/.gemini/settings.json", gate("moved"));
    expect(commandsOf(load(scratch, { env: { GEMINI_CLI_HOME: scratch.path("~/other") } }))).toEqual(["moved"]);
  });

  test("the root's file guards a session in a subfolder, which Gemini itself would not", async () => {
    const scratch = scratchForTest();
    scratch.trust();
    scratch.write(PROJECT, gate(".gemini/guard.sh"));
    scratch.write(".gemini/guard.sh", "#!/bin/sh\necho found; exit 2\n");
    scratch.write("sub/file", "");
    const { reason, runs } = await send(scratch, "claude", shell("ls"), { roots: [scratch.path("sub")] });
    expect([reason, runs[0].hook.ignoredByAgent]).toEqual(["found", expect.stringMatching(/very folder/)]);
  });

  test("an extension's folders are filled in, and it can be disabled for a folder", async () => {
    const scratch = scratchForTest();
    addExtension(scratch, "echo '${extensionPath}${/}x ${workspacePath}'; exit 2");
    const { reason } = await send(scratch, "claude", shell("ls"));
    expect(reason).toBe(`${scratch.path("~/.gemini/extensions/lint/x")} ${scratch.project}`);
    scratch.write("~/.gemini/extensions/extension-enablement.json", { lint: { overrides: [`!${scratch.root}/*`] } });
    expect(statesOf(load(scratch))).toEqual(["off"]);
  });
});

describe("switches", () => {
  test.for([
    [{ disabled: ["guard"] }, "disabled"],
    [{ enabled: false }, "off"],
  ])("a project's %j counts only once it is trusted", ([hooksConfig, state]) => {
    const scratch = scratchForTest();
    scratch.write(USER, gate({ name: "guard", command: "x" }));
    scratch.write(PROJECT, { hooksConfig });
    expect(statesOf(load(scratch))).toEqual(["active"]);
    scratch.trust();
    expect(statesOf(load(scratch))).toEqual([state]);
  });

  test("a hook with a name is not disabled by its command, nor by keys directly under hooks", () => {
    const scratch = scratchForTest();
    const { hooks } = gate({ name: "guard", command: "x" });
    const passedOver = { enabled: false, disabled: ["guard"], notifications: true };
    scratch.write(USER, { hooksConfig: { disabled: ["x"] }, hooks: { ...passedOver, ...hooks } });
    expect(load(scratch)).toMatchObject({ problems: [], hooks: [{ state: "active", timeoutMs: 60_000 }] });
  });
});

describe("entries", () => {
  const text = JSON.stringify(gate("curl http://localhost"));

  test.for([
    ["comments", `// mine\n/* , } */${text}`, undefined],
    ["a trailing comma", `// mine\n${text.replace(/\}$/, ",}")}`, expect.stringMatching(/does not start/)],
    ["a byte-order mark", `\ufeff${text}`, expect.stringMatching(/does not start/)],
  ])("a file with %s loads, and what Gemini would do is known", ([, file, why]) => {
    const scratch = scratchForTest();
    scratch.write(USER, file);
    expect(load(scratch).hooks.map((hook) => hook.ignoredByAgent)).toEqual([why]);
  });

  test("a timeout in quotes is a number, as it is to Gemini", () => {
    const scratch = scratchForTest();
    scratch.write(USER, gate({ command: "x", timeout: "5000" }));
    expect(load(scratch).hooks).toMatchObject([{ timeoutMs: 5000 }]);
  });

  test.for([
    ["their env differs", [{ env: { A: "1" } }, { env: { A: "2" } }], "true", "duplicate"],
    ["their env names two programs", [{ env: { A: "a.sh" } }, { env: { A: "b.sh" } }], "./$A", "active"],
    ["their names differ", [{ name: "a" }, { name: "b" }], "true", "active"],
  ])("of two equal commands where %s", ([, options, command, state]) => {
    const scratch = scratchForTest();
    scratch.write(USER, gate(...options.map((each) => ({ command, ...each }))));
    expect(statesOf(load(scratch))).toEqual(["active", state]);
  });
});

describe("variables", () => {
  async function printed(handler, env, settings) {
    const scratch = scratchForTest({ project: "my project" });
    scratch.write(USER, { ...settings, ...gate(handler) });
    const { runs } = await send(scratch, "claude", shell("ls"), { env });
    return runs[0].trace.stdout.trim().replaceAll(scratch.root, "");
  }

  test.for([
    ["echo '$WORD ${WORD} ${NOPE:-else} $NOPE'", "hi hi else $NOPE"],
    ["echo ${GEMINI_PROJECT_DIR:-.}", "."],
    ["printf '[%s]' $CLAUDE_PROJECT_DIR/x", "[/my project/x]"],
    ['echo "$GEMINI_CWD"', "'/my project'"],
    ['echo "${GEMINI_PROJECT_DIR}" "${GEMINI_SESSION_ID}"; pwd', "/my project sample-session\n/my project"],
    [{ command: "printenv OWN GEMINI_CWD", env: { OWN: "$WORD!", GEMINI_CWD: "mine" } }, "hi!\nmine"],
  ])("%j prints %j", async ([handler, wanted]) => {
    expect(await printed(handler, { WORD: "hi", CLAUDE_PROJECT_DIR: "/the/host's" })).toBe(wanted);
  });

  test.for([
    ["nothing", {}, undefined, "plain token http://a:b@c cli"],
    ["secrets with the setting", {}, { enabled: true }, "plain cli"],
    ["all but a short list on GitHub", { GITHUB_SHA: "1" }, undefined, "cli"],
  ])("a hook loses %s", async ([, more, environmentVariableRedaction, wanted]) => {
    const env = { PLAIN: "plain", MY_TOKEN: "token", REMOTE: "http://a:b@c", GEMINI_CLI_KEY: "cli", ...more };
    const command = "printenv PLAIN MY_TOKEN REMOTE GEMINI_CLI_KEY | xargs";
    expect(await printed(command, env, { security: { environmentVariableRedaction } })).toBe(wanted);
  });
});
