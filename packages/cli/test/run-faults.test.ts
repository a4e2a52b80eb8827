import type { ChildProcess } from "node:child_process";
import { chmodSync, cpSync, mkdirSync, readdirSync, rmSync, truncateSync } from "node:fs";
import { dirname } from "node:path";
import { describe, expect, test } from "vitest";
import { denialIn, followUpIn, HOSTS, noticeIn, payloadOf, under } from "../../../test/support/bridged.ts";
import { CLI, crosshook, node } from "../../../test/support/cli.ts";
import { flat } from "../../../test/support/hook-files.ts";
import { isAlive } from "../../../test/support/processes.ts";
import { unprivileged } from "../../../test/support/unprivileged.ts";

const REFUSE = "echo no way >&2; exit 2";
const HANG = "sleep 600 & echo $! > ~/pid.new; mv ~/pid.new ~/pid; wait";
const UNTIL_GO = "until [ -e ~/go ] || [ ! -e ~/ ]; do sleep 0.05; done";
const eventually = (read) => expect.poll(read, { timeout: 40_000 });

/** Saves a foreign hook that fails closed. */
function failClosed(agent, host, command, [claudes, cursors] = ["PreToolUse", "preToolUse"]) {
  if (host === "claude") agent.write("~/.cursor/hooks.json", flat(cursors, [{ command, failClosed: true }]));
  else agent.hooks({ [claudes]: [{ command, onFailure: "block" }] });
}

/** Sends a payload, and a signal once a hook has started. A preloaded script turns SIGUSR2 into an error. */
async function interrupted(agent, moment, signal) {
  const sabotage = agent.write("~/throw.cjs", 'process.on("SIGUSR2", () => { throw new Error("out of order"); });');
  let bridge: ChildProcess | undefined;
  const onStart = (child) => {
    bridge = child;
  };
  const result = agent.at(moment, {}, { env: { NODE_OPTIONS: `--require ${sabotage}` }, onStart });
  await eventually(() => agent.read("~/pid")).toBeDefined();
  bridge?.kill(signal);
  await result;
  await eventually(() => isAlive(Number(agent.read("~/pid")))).toBe(false);
  return result;
}

describe.for(HOSTS)("under %s", (host) => {
  test("another agent's payload gets silence", async () => {
    const agent = under(host);
    agent.hooks({ PreToolUse: [REFUSE] });
    for (const other of HOSTS.filter((name) => name !== host)) {
      const result = await agent.send(payloadOf(agent, other, "before"));
      expect(result, other).toMatchObject({ code: 0, stdout: "", stderr: "" });
    }
  });

  test("an unreadable payload fails visibly, and refuses if a hook fails closed", async () => {
    const agent = under(host);
    agent.hooks({ PreToolUse: ["exit 0"] });
    const visible = { stdout: "", stderr: expect.stringMatching(/^crosshook: The payload .*no hook ran.*\n$/) };
    for (const input of ["", '{"tool', "[]", "{}"])
      expect(await agent.send(input)).toMatchObject({ code: 1, ...visible });
    failClosed(agent, host, "echo {}");
    expect(await agent.send('{"tool')).toMatchObject({ code: 2, ...visible });
    expect((await agent.log("--failed")).map(({ decision }) => decision).join()).toBe("none,none,none,none,deny");
  });

  test("--event names an event that the payload does not", async () => {
    const agent = under(host);
    agent.hooks({ PreToolUse: [REFUSE] });
    const { hook_event_name: name, hookEventName: _, ...payload } = payloadOf(agent, host, "before");
    expect(denialIn(host, (await agent.send(payload, { args: ["--event", name] })).reply)).toContain("no way");
  });

  test("a fault of crosshook's is shown and blocks nothing", async () => {
    const agent = under(host);
    agent.hooks({ PreToolUse: [{ command: HANG, timeout: 600 }] });
    const { code, reply, stderr } = await interrupted(agent, "before", "SIGUSR2");
    expect([code, denialIn(host, reply)]).toEqual([0, undefined]);
    expect(noticeIn(host, reply)).toContain("out of order");
    expect(stderr).not.toMatch(/^\s+at /m);
  });

  test("a fault of crosshook's refuses when a hook fails closed", async () => {
    const agent = under(host);
    failClosed(agent, host, HANG);
    expect(denialIn(host, (await interrupted(agent, "before", "SIGUSR2")).reply)).toContain("fails closed");
  });

  test("a hook that fails closed refuses when it fails", async () => {
    const agent = under(host);
    failClosed(agent, host, "exit 7");
    expect(denialIn(host, (await agent.at("before")).reply)).toContain("failed");
  });

  test("a signal kills the hooks, and then the bridge", async () => {
    const agent = under(host);
    agent.hooks({ PreToolUse: [{ command: HANG, timeout: 600 }] });
    const signal = { claude: "SIGINT", cursor: "SIGHUP", grok: "SIGQUIT" }[host] ?? "SIGTERM";
    expect(await interrupted(agent, "before", signal)).toMatchObject({ signal, stdout: "" });
    expect(await agent.log()).toMatchObject([{ failure: expect.stringContaining("were killed") }]);
  });

  test("an async hook does not hold up the reply, and finishes with its whole payload", async () => {
    const agent = under(host);
    const handler = { command: `${UNTIL_GO}; echo noise; cat > ~/new; mv ~/new ~/done`, async: true };
    agent.hooks({ PreToolUse: [handler] }, host === "claude" ? "~/.codex/hooks.json" : agent.hookFile);
    const command = `echo ${"x".repeat(300_000)}`;
    expect(await agent.at("before", { tool_input: { command } })).toMatchObject({ code: 0, reply: {} });
    expect(agent.read("~/done")).toBeUndefined();
    agent.write("~/go", "");
    await eventually(() => agent.read("~/done")).toContain(command);
  });
});

test("a hook that declares itself async as it runs can go on printing", async () => {
  const agent = under("grok");
  agent.hooks({ PreToolUse: [`echo '{"async":true}'; ${UNTIL_GO}; echo more; echo more >&2; touch ~/done`] });
  expect((await agent.at("before")).reply).toEqual({});
  agent.write("~/go", "");
  await eventually(() => agent.read("~/done")).toBe("");
});

test("a fault of crosshook's at a stop starts no loop", async () => {
  const agent = under("codex");
  failClosed(agent, "codex", HANG, ["Stop", "stop"]);
  const { code, reply } = await interrupted(agent, "stop", "SIGUSR2");
  expect([code, followUpIn("codex", reply)]).toEqual([0, undefined]);
});

/** The options for a call from a folder that is deleted as the process starts. */
function inDeletedFolder(agent, env = {}) {
  const cwd = agent.path("gone");
  mkdirSync(cwd);
  const remove = agent.write(
    "~/remove.cjs",
    `require("node:fs").rmdirSync(${JSON.stringify(cwd)}); process.chdir(".");`,
  );
  return { cwd, env: { NODE_OPTIONS: `--require ${remove}`, ...env } };
}

test.for(["GROK_HOME", "CODEX_HOME"])("in a deleted folder, guards run although %s is relative", async (variable) => {
  const agent = under("claude");
  agent.write("~/.cursor/hooks.json", flat("preToolUse", ["echo no way; exit 2"]));
  const { reply } = await agent.at("before", {}, inDeletedFolder(agent, { [variable]: "settings" }));
  expect([denialIn("claude", reply), noticeIn("claude", reply)]).toEqual([
    expect.stringContaining("no way"),
    undefined,
  ]);
});

test("a guard runs although the project's folder cannot be entered", async () => {
  const agent = under("claude");
  agent.hooks({ PreToolUse: [REFUSE] });
  const input = payloadOf(agent, "claude", "before");
  chmodSync(agent.project, 0o600);
  const { stdout } = await unprivileged(agent, ["run", "--host", "claude"], { input, cwd: agent.home });
  chmodSync(agent.project, 0o700);
  expect(denialIn("claude", JSON.parse(stdout))).toContain("no way");
});

test("a crash while hooks are loaded refuses a call, and not a stop", async () => {
  const agent = under("claude");
  const sabotage = agent.write(
    "~/throw.cjs",
    `const path = require("node:path"), { join } = path;
    path.join = (...parts) => { if (parts.includes(".git")) throw new Error("out of order"); return join(...parts); };`,
  );
  const options = { env: { NODE_OPTIONS: `--require ${sabotage}` } };
  expect(denialIn("claude", (await agent.at("before", {}, options)).reply)).toMatch(/out of order.*may apply/);
  expect((await agent.at("stop", {}, options)).reply).toEqual({
    systemMessage: expect.stringContaining("out of order"),
  });
});

test("a payload past a limit is refused while any guard is there to miss it", async () => {
  const agent = under("claude");
  const deep = `${'{"a":'.repeat(600)}1${"}".repeat(600)}`;
  expect((await agent.send(deep)).code).toBe(1);
  agent.hooks({ PreToolUse: ["exit 0"] });
  for (const input of [deep, `{"a":"${"x".repeat(64 * 2 ** 20)}"}`])
    expect(await agent.send(input)).toMatchObject({ code: 2, stderr: expect.stringContaining("smaller steps") });
});

test("an option that this release does not know is reported, and the guards still run", async () => {
  const agent = under("claude");
  agent.hooks({ PreToolUse: [REFUSE] });
  const { reply } = await agent.at("before", {}, { args: ["--from-the-future", "x"] });
  expect(denialIn("claude", reply)).toContain("no way");
  expect(reply.systemMessage).toContain("--from-the-future");
});

test("options may be joined to their values, and one without a value does not take the next", async () => {
  const agent = under("claude");
  agent.hooks({ PreToolUse: [REFUSE] });
  const input = payloadOf(agent, "claude", "before");
  const { stdout } = await crosshook(agent, ["run", "--project", "--later", "--host=claude"], { input });
  expect(denialIn("claude", JSON.parse(stdout))).toContain("no way");
});

test("a missing or unknown host is an error with a remedy, and --help has an example", async () => {
  const agent = under("claude");
  const stderrOf = async (...args) => (await crosshook(agent, ["run", ...args])).stderr;
  expect(await stderrOf()).toContain("run --host claude");
  expect(await stderrOf("--host", "emacs")).toContain("Use one of: grok, claude");
  expect((await crosshook(agent, ["run", "--help"])).stdout).toContain("Example:");
});

test.for([
  ["missing", rmSync],
  ["cut short", (file) => truncateSync(file, 1000)],
] as const)("a copy whose code is %s says so in one line, and blocks nothing", async ([, damage]) => {
  const agent = under("claude");
  const copy = `${agent.tmp}/copy`;
  cpSync(dirname(CLI), copy, { recursive: true });
  damage(`${copy}/${readdirSync(copy).find((name) => name.startsWith("main-"))}`);
  const input = payloadOf(agent, "claude", "before");
  expect(await node(agent, [`${copy}/crosshook.cjs`, "run", "--host", "claude"], { input })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^crosshook: .* cannot be loaded .*Install @crosshook\/cli again\.\n$/),
  });
});

test("a Node that is too old is named", async () => {
  const agent = under("claude");
  const old = agent.write("~/old.cjs", "delete process.getBuiltinModule;");
  expect(await agent.at("before", {}, { env: { NODE_OPTIONS: `--require ${old}` } })).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^crosshook: Node \S+ is too old.*\n$/),
  });
});
