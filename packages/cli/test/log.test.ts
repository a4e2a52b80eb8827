import { appendFileSync, readdirSync, statSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { HOSTS, under } from "../../../test/support/bridged.ts";
import { crosshook, crosshookJson } from "../../../test/support/cli.ts";
import { onTerminal } from "./terminal.ts";

const FOLDER = "~/.local/state/crosshook";
const LOG = `${FOLDER}/log.jsonl`;
const GUARD = "grep -q 'rm -rf' || exit 0; echo keep the build >&2; exit 2";
const shell = (command) => ({ tool_input: { command } });

/** A line as the first release stored it. */
const stored = (id, fields = {}) =>
  `${JSON.stringify({
    v: 1,
    id,
    time: "2020-01-01T00:00:00.000Z",
    ms: 41,
    host: "claude",
    event: "PreToolUse",
    session: "abc-1",
    roots: ["/somewhere"],
    tool: "Bash",
    decision: "none",
    runs: [{ hook: "6c5bde5c07", name: "cursor/user:preToolUse[0]", format: "cursor", status: "ok", ms: 7 }],
    problems: [],
    ...fields,
  })}\n`;
const almostFull = () => stored("filler", { padding: "x".repeat(4 * 2 ** 20 - 1500) });

test.for(HOSTS)("under %s the log shows each hook's result and time", async (host) => {
  const agent = under(host);
  agent.hooks({ PreToolUse: ["exit 7", GUARD] });
  await agent.at("before", shell("rm -rf build"));
  const ms = expect.any(Number);
  const runs = [
    { status: "failed", failure: expect.stringContaining("exit code 7"), ms },
    { status: "ok", decision: "deny", reason: expect.stringContaining("keep the build"), ms },
  ];
  expect(await agent.log()).toMatchObject([{ v: 1, host, decision: "deny", roots: [agent.project], ms, runs }]);
  expect((await crosshook(agent, ["log"])).stdout).toMatch(
    /^[\d-]+ [\d:]+ .* deny .*\n +failed +\d+ ms .*exit code 7.*\n +deny +\d+ ms .*keep the build/,
  );
  expect([FOLDER, LOG].map((path) => statSync(agent.path(path)).mode & 0o077)).toEqual([0, 0]);
});

test.for(HOSTS)("under %s the log holds no prompt, input or output, even where a hook quotes them", async (host) => {
  const agent = under(host);
  const quote = "grep -o 'quoted [^\"]*' | head -1 >&2";
  const handlers = [`${quote}; exit 1`, `${quote}; exit 2`];
  agent.hooks({ UserPromptSubmit: handlers, PreToolUse: handlers, PostToolUse: handlers });
  const results = [
    await agent.at("prompt", { prompt: "quoted s3cr3t pässwort" }),
    await agent.at("before", shell("quoted s3cr3t 4711815")),
    await agent.at("after", shell("quoted s3cr3t")),
  ];
  for (const { stdout } of results) expect(stdout).toContain("s3cr3t");
  expect(await agent.log()).toHaveLength(3);
  expect(agent.read(LOG)).not.toMatch(/s3cr3t|ssw|4711815/);
});

test.for(HOSTS)("under %s a recorded event is replayed through today's hooks", async (host) => {
  const agent = under(host);
  agent.trust();
  await crosshook(agent, ["log", "--record", "on"]);
  await agent.at("before", shell("rm -rf build"));
  agent.hooks({ PreToolUse: [GUARD] }, agent.projectFile);
  const [{ id, decision }] = await agent.log();
  expect([decision, (await crosshook(agent, ["log"])).stdout]).toEqual(["none", expect.stringContaining(id)]);
  for (const which of [id, "last"]) {
    const replayed = await crosshookJson(agent, ["fire", "--replay", which], { cwd: agent.home });
    expect(replayed).toMatchObject({ host, decision: "deny" });
  }
  expect(await agent.log()).toHaveLength(1);
});

test("recording is switched in the user's file, which keeps its comments, and --clear deletes the log", async () => {
  const agent = under("claude");
  const config = "~/.config/crosshook/config.json";
  agent.write(config, '{\n  // mine\n  "log": { "record": false }\n}\n');
  const before = agent.read(config);
  agent.hooks({ PreToolUse: ["exit 0"] });
  for (const record of ["on", "off"]) {
    expect((await crosshookJson(agent, ["log", "--record", record])).recording).toBe(record === "on");
    await agent.at("before");
  }
  const [recorded, plain] = await agent.log();
  expect([recorded.payload.tool_name, plain.payload, agent.read(config)]).toEqual(["Bash", undefined, before]);
  expect((await crosshook(agent, ["fire", "--replay", plain.id])).stderr).toContain("log --record on");
  await crosshook(agent, ["log", "--clear"]);
  expect((await crosshook(agent, ["log"])).stdout).toContain("The log is empty");
});

test("filters narrow the events, and damaged lines and later versions cost only themselves", async () => {
  const agent = under("claude");
  const failed = { hook: "f00", name: "lint", format: "grok", status: "timeout", ms: 5000, failure: "no answer" };
  agent.write(`${FOLDER}/log.1.jsonl`, stored("a") + stored("b", { host: "grok", decision: "deny", tool: "write" }));
  const newer = [
    '{"v":1,"id":"torn\n',
    stored("x", { v: 2 }),
    stored("y", { runs: [null] }),
    stored("c", { event: "Stop", session: "def-2", runs: [failed] }),
    stored("d", { time: new Date().toISOString(), roots: [agent.project] }),
    '{"v":1,',
  ];
  agent.write(LOG, newer.join(""));
  const expected = {
    "-n 9": "abcd",
    "-n 2": "cd",
    "-n 0": "",
    "--host grok": "b",
    "--event stop": "c",
    "--tool write": "b",
    "--hook lint": "c",
    "--hook 6c5bde5c07 --host claude": "ad",
    "--session def": "c",
    "--here": "d",
    "--since 1h": "d",
    "--refused": "b",
    "--failed": "c",
  };
  for (const [filter, ids] of Object.entries(expected))
    expect((await agent.log(...filter.split(" "))).map(({ id }) => id).join(""), filter).toBe(ids);
  for (const bad of ["--since soon", "-n many", "--host emacs"])
    expect(await crosshook(agent, ["log", ...bad.split(" ")])).toMatchObject({ code: 1, stdout: "" });
});

test("a record after a line that a full disk cut short is kept", async () => {
  const agent = under("claude");
  agent.hooks({ PreToolUse: ["exit 0"] });
  agent.write(LOG, '{"v":1,"id":"to');
  await agent.at("before");
  expect(await agent.log()).toHaveLength(1);
});

test("text from the log cannot drive the terminal", async () => {
  const agent = under("claude");
  const evil = "\u001b]0;title\u0007\u009b2J";
  agent.write(
    LOG,
    stored("a", { tool: evil, roots: [evil], runs: [{ hook: "h", name: evil, status: evil, ms: 1, reason: evil }] }),
  );
  for (const args of [["log"], ["log", "--json"]]) {
    const { stdout } = await crosshook(agent, args);
    expect([stdout.includes("PreToolUse"), /[^\n\P{Cc}]/u.test(stdout)]).toEqual([true, false]);
  }
});

test("parallel writers lose nothing across a rotation, which drops the oldest file, and --follow sees it all", async () => {
  const agent = under("claude");
  agent.hooks({ PreToolUse: ["exit 0"] });
  agent.write(`${FOLDER}/log.1.jsonl`, stored("oldest"));
  agent.write(LOG, almostFull());
  let followed = "";
  void crosshook(agent, ["log", "--follow", "--json", "--tool", "Bash"], {
    onStart(child) {
      child.stdout.on("data", (text) => {
        followed += text;
      });
      onTestFinished(() => void child.kill());
    },
  });
  await expect.poll(() => followed.includes("filler"), { timeout: 40_000 }).toBe(true);
  const ids = Array.from({ length: 12 }, (_, index) => `s${index}`).sort();
  await Promise.all(ids.map((id) => agent.at("before", { session_id: id })));
  appendFileSync(agent.path(LOG), stored("filtered", { session: "s99", tool: "Read" }));
  await agent.at("before", { session_id: "sz" });
  const sessionsIn = (text) => text.match(/(?<="session": ?")s\w+/g)?.sort();
  await expect.poll(() => sessionsIn(followed), { timeout: 40_000 }).toEqual([...ids, "sz"]);
  const events = await agent.log("--tool", "Bash");
  expect([events[0].id, sessionsIn(JSON.stringify(events))]).toEqual(["filler", [...ids, "sz"]]);
  expect(readdirSync(agent.path(FOLDER)).sort()).toEqual(["log.1.jsonl", "log.jsonl"]);
});

test("the Hooks screen shows a hook's last runs", async () => {
  const agent = under("claude");
  agent.hooks({ PreToolUse: [GUARD] });
  await agent.at("before", shell("rm -rf build"));
  const ui = onTerminal(agent, ["ui"]);
  await ui.shows("q quit");
  await ui.press("\r", /Last runs +[\d-]+ [\d:]+ +claude +deny +\d+ ms +keep the build/);
});
