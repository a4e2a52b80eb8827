import { readdirSync, readFileSync, statSync, utimesSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { denialIn, followUpIn, HOSTS, noticeIn, under } from "../../../test/support/bridged.ts";
import { flat, grouped, prints } from "../../../test/support/hook-files.ts";

const COUNT = "echo >> ~/runs";
const ASK = prints({
  hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "ask", permissionDecisionReason: "really?" },
});
const SHELL_GATE = "beforeShellExecution/Shell";
const SET_STAGE = flat("sessionStart", [prints({ env: { STAGE: "prod" } })]);
const session = (id) => ({ session_id: id, conversation_id: id });

describe("Cursor's two events for one call", () => {
  test("hooks run once, and an ask is held over to the shell's gate", async () => {
    const agent = under("cursor");
    agent.hooks({ PreToolUse: [`${COUNT}; ${ASK}`], PostToolUse: ["echo >> ~/after"] });
    expect((await agent.at("before")).reply).toEqual({});
    expect((await agent.at(SHELL_GATE)).reply.permission).toBe("ask");
    await agent.at("afterShellExecution/Shell");
    await agent.at("after");
    expect([agent.lines("runs"), agent.lines("after")]).toEqual([1, 1]);
    expect(readdirSync(agent.sessions()[0])).toEqual([]);
  });

  test("hooks run again when nothing is held, or when the command has changed in between", async () => {
    const agent = under("cursor");
    agent.hooks({ PreToolUse: [`${COUNT}; ! grep -q 'rm -rf' || exit 2`] });
    await agent.at(SHELL_GATE);
    await agent.at("before");
    expect((await agent.at(SHELL_GATE, { command: "rm -rf /tmp/x" })).reply.permission).toBe("deny");
    expect(agent.lines("runs")).toBe(3);
  });

  test("an ask is not lost when state cannot be stored", async () => {
    const agent = under("cursor");
    agent.write("~/.local/state", "a file in the way");
    agent.hooks({ PreToolUse: [ASK] });
    expect((await agent.at("before")).reply).toEqual({});
    expect((await agent.at(SHELL_GATE)).reply.permission).toBe("ask");
  });

  test("an ask refuses where no later gate can ask, or none calls the bridge", async () => {
    const agent = under("cursor");
    agent.hooks({ PreToolUse: [ASK] });
    expect(denialIn("cursor", (await agent.at("preToolUse/Delete")).reply)).toContain("cannot ask");
    agent.write("~/.cursor/hooks.json", flat("preToolUse", ["crosshook run --host cursor"]));
    expect(denialIn("cursor", (await agent.at("before")).reply)).toContain("cannot ask");
  });

  test("parallel calls each get their own verdict", async () => {
    const agent = under("cursor");
    agent.hooks({ PreToolUse: [`${COUNT}; ! grep -q risky || ${ASK}`] });
    const commands = ["risky 0", "plain 1", "risky 2", "plain 3", "risky 4", "plain 5"];
    const verdicts = commands.map(async (command, index) => {
      await agent.at("before", { tool_use_id: `call-${index}`, tool_input: { command } });
      return (await agent.at(SHELL_GATE, { tool_use_id: `call-${index}`, command })).reply.permission;
    });
    expect(await Promise.all(verdicts)).toEqual(["ask", undefined, "ask", undefined, "ask", undefined]);
    expect(agent.lines("runs")).toBe(6);
  });

  test("an MCP gate waits for the event that names the server, and so the later hooks know it", async () => {
    const agent = under("cursor");
    const on = (event, command) => grouped(event, [command], "mcp__tracker__.*").hooks;
    agent.write(agent.hookFile, { hooks: { ...on("PreToolUse", COUNT), ...on("PostToolUse", "echo >> ~/after") } });
    await agent.at("preToolUse/MCP (stdio server)");
    expect(agent.lines("runs")).toBe(0);
    for (const event of ["beforeMCPExecution", "afterMCPExecution", "postToolUse"])
      await agent.at(`${event}/MCP (stdio server)`);
    expect([agent.lines("runs"), agent.lines("after")]).toEqual([1, 1]);
  });
});

describe.for(HOSTS.filter((host) => host !== "cursor"))("under %s", (host) => {
  test("a Cursor stop hook gets its loop count, ends at its limit, and starts afresh on the next turn", async () => {
    const agent = under(host);
    const command = `grep -o '"loop_count":[0-9]*' >> ~/counts; ${prints({ followup_message: "go on" })}`;
    agent.write("~/.cursor/hooks.json", flat("stop", [{ command, loop_limit: 2 }]));
    const goesOn = [];
    for (const active of [false, true, true, false])
      goesOn.push(!!followUpIn(host, (await agent.at("stop", { stop_hook_active: active })).reply));
    expect([goesOn, agent.read("~/counts").match(/\d/g)]).toEqual([
      [true, true, false, true],
      ["0", "1", "0"],
    ]);
  });

  test("variables from a session's start reach its later hooks, are private, and go at its end", async () => {
    const agent = under(host);
    const show = 'echo "[$STAGE]" >> ~/seen; echo {}';
    const hooks = { ...SET_STAGE.hooks, ...flat("preToolUse", [show]).hooks, ...flat("sessionEnd", [show]).hooks };
    agent.write("~/.cursor/hooks.json", { version: 1, hooks });
    await agent.at("start", session("one"));
    const [folder] = agent.sessions();
    const paths = [folder, ...readdirSync(folder).map((name) => `${folder}/${name}`)];
    expect(paths.filter((path) => statSync(path).mode & 0o077)).toEqual([]);
    await agent.at("before", session("one"));
    await agent.at("before", session("two"));
    await agent.at("end", session("one"));
    expect([agent.read("~/seen"), agent.sessions()]).toEqual(["[prod]\n[]\n[prod]\n", []]);
  });
});

test("a Claude stop hook is asked as often as Claude would, under a host with no limit", async () => {
  const agent = under("cursor");
  agent.hooks({ Stop: ["echo again >&2; exit 2"] });
  expect((await agent.at("stop", { loop_count: 7 })).reply.followup_message).toContain("again");
  expect((await agent.at("stop", { loop_count: 8 })).reply).toEqual({});
  expect(noticeIn("cursor", (await agent.at("prompt")).reply)).toContain("was not asked again");
});

test("a stop loop that cannot be counted still ends", async () => {
  const agent = under("gemini");
  agent.write("~/.local/state", "a file in the way");
  agent.hooks({ Stop: ["echo again >&2; exit 2"] });
  expect(followUpIn("gemini", (await agent.at("stop")).reply)).toContain("again");
  expect(followUpIn("gemini", (await agent.at("stop", { stop_hook_active: true })).reply)).toBeUndefined();
});

test("once means nothing in Claude's settings, as in Claude", async () => {
  const agent = under("grok");
  agent.hooks({ PreToolUse: [{ command: COUNT, once: true }] });
  await Promise.all([agent.at("before"), agent.at("before")]);
  expect(agent.lines("runs")).toBe(2);
});

test("a hook that writes to CLAUDE_ENV_FILE works, and the user hears that the host does not read it", async () => {
  const agent = under("codex");
  agent.hooks({ SessionStart: ['echo "export A=1" >> "$CLAUDE_ENV_FILE"'] });
  expect((await agent.at("start")).reply.systemMessage).toContain("wrote to CLAUDE_ENV_FILE");
});

test("a new session sweeps away those that were abandoned, and no id leads out of the folder", async () => {
  const agent = under("claude");
  agent.write("~/.cursor/hooks.json", SET_STAGE);
  await agent.at("start", session("old"));
  const [old] = agent.sessions();
  await agent.at("start", session("recent"));
  const eightDaysAgo = new Date(Date.now() - 8 * 86_400_000);
  utimesSync(old, eightDaysAgo, eightDaysAgo);
  await agent.at("start", session("../../../escape"));
  expect(agent.sessions()).toEqual(Array(2).fill(expect.stringMatching(/\/claude-\w+$/)));
  expect(agent.sessions()).not.toContain(old);
});

test("state follows XDG_STATE_HOME, unless that is relative", async () => {
  const agent = under("claude");
  agent.write("~/.cursor/hooks.json", SET_STAGE);
  await agent.at("start", {}, { env: { XDG_STATE_HOME: agent.tmp } });
  expect([readdirSync(`${agent.tmp}/crosshook`), agent.sessions()]).toEqual([["log.jsonl", "sessions"], []]);
  await agent.at("start", {}, { env: { XDG_STATE_HOME: "state" } });
  expect(JSON.parse(readFileSync(`${agent.sessions()[0]}/memory.cursor`, "utf8"))).toEqual({ env: { STAGE: "prod" } });
});

test("damaged state counts as missing", async () => {
  const agent = under("cursor");
  agent.hooks({ PreToolUse: [ASK] });
  await agent.at("before");
  const [folder] = agent.sessions();
  for (const name of readdirSync(folder)) agent.write(`${folder}/${name}`, '{"decision":');
  expect((await agent.at(SHELL_GATE)).reply.permission).toBe("ask");
});
