import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { claudeCallbacks, type Evaluation, replace } from "@crosshook/sdk";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { bareEnv } from "../../../../test/support/scratch.ts";
import { scratchForTest } from "../../../../test/support/scratch-for-test.ts";
import {
  awaits,
  CLAUDE,
  CURSOR,
  embed,
  eventually,
  flat,
  GROK,
  grouped,
  never,
  prints,
  saves,
  shell,
  specific,
  together,
} from "./host.ts";

const linesOf = (path: string) =>
  readFileSync(path, "utf8")
    .trimEnd()
    .split("\n")
    .map((line) => JSON.parse(line));

describe("the transcript", () => {
  test("is in Claude's shape, keeps a replaced result, is private, and goes with the session", async () => {
    const { hooks, begin, saved } = await embed({ [CLAUDE]: grouped("Stop", [saves("stop")]) });
    hooks.on("PostToolUse", () => replace("hidden"));
    const { session, turn } = await begin();
    await shell(turn);
    await turn.stop("Done");
    const path = String(saved("stop")[0]?.transcript_path);
    const lines = linesOf(path);
    expect(lines).toMatchObject([
      { type: "user", sessionId: session.id, parentUuid: null, message: { content: "go" } },
      { type: "assistant", message: { content: [{ type: "tool_use", name: "Bash", input: { command: "ls" } }] } },
      { type: "user", parentUuid: lines[1].uuid, message: { content: [{ type: "tool_result", content: "ran ls" }] } },
      { type: "assistant", message: { content: [{ type: "text", text: "Done" }] } },
    ]);
    expect([path, dirname(path)].map((each) => statSync(each).mode & 0o077)).toEqual([0, 0]);
    await session.end();
    expect(existsSync(dirname(path))).toBe(false);
  });

  test("is not written when no hook can read it, however long the session", async () => {
    const { hooks, begin, scratch } = await embed({
      [GROK]: grouped("Stop", [saves("grok")]),
      [CURSOR]: flat("stop", [saves("cursor")]),
      ".claude/settings.json": grouped("Stop", [saves("untrusted")]),
    });
    vi.stubEnv("TMPDIR", scratch.tmp);
    onTestFinished(() => void vi.unstubAllEnvs());
    hooks.on("PreToolUse", () => {});
    const { turn } = await begin();
    await shell(turn, "x".repeat(5_000_000));
    await turn.stop();
    expect(readdirSync(scratch.tmp)).toEqual([]);
  });

  test("is whole for a callback at the end of a long turn, and leaves a refused prompt out", async () => {
    const { hooks, begin } = await embed({ [GROK]: grouped("UserPromptSubmit", ["! grep -q secret || exit 2"]) });
    let types: string[] = [];
    const reads = ({ transcript_path }: { transcript_path: string }) => {
      types = linesOf(transcript_path).map(({ type }) => type);
      return {};
    };
    hooks.use(claudeCallbacks({ Stop: [{ hooks: [reads] }] }));
    const { session, turn } = await begin();
    await shell(turn, "x".repeat(5_000_000));
    await session.prompt("secret");
    await session.resume().stop("Done");
    expect(types).toEqual(["user", "assistant", "user", "assistant"]);
  });

  test("of a subagent is a file of its own", async () => {
    const { begin, saved } = await embed({ [CLAUDE]: grouped("SubagentStop", [saves("stop")]) });
    const subagent = await (await begin()).session.startSubagent({ type: "plan" });
    await (await subagent.prompt("Plan")).stop();
    const { transcript_path, agent_transcript_path } = saved("stop")[0] ?? {};
    expect([transcript_path, agent_transcript_path].map(String).map(linesOf)).toMatchObject([
      [{ isSidechain: false, message: { content: "go" } }],
      [{ isSidechain: true, message: { content: "Plan" } }],
    ]);
  });
});

test("lines left in CLAUDE_ENV_FILE set up that session's shell", async () => {
  const leaves = (line: string) => `printf %s "${line}" >> "$CLAUDE_ENV_FILE"`;
  const handlers = [leaves("export A=$CLAUDE_CODE_SESSION_ID"), leaves("export B=b")];
  const { hooks } = await embed({ [CLAUDE]: grouped("SessionStart", handlers) });
  const sessions = await Promise.all(["one", "two"].map((id) => hooks.startSession({ id })));
  const echoed = sessions.map((each) => execFileSync("sh", ["-c", `${each.shellSetup()}echo $A $B`]).toString());
  expect(echoed).toEqual(["one b\n", "two b\n"]);
});

test("the env of Cursor's sessionStart reaches that session's later hooks alone", async () => {
  const { begin } = await embed({
    [CURSOR]: together(
      flat("sessionStart", [`grep -q first && ${prints({ env: { MARK: "set" } })} || echo {}`]),
      flat("beforeShellExecution", ['echo "{\\"permission\\":\\"deny\\",\\"agent_message\\":\\"mark=$MARK.\\"}"']),
    ),
  });
  const [first, second] = [await begin({ id: "first" }), await begin()];
  expect((await shell(first.turn)).toModel).toContain("mark=set.");
  expect((await shell(second.turn)).toModel).toContain("mark=.");
});

test("each hook has its own variables, and the host's as they are at the call", async () => {
  const shows = (name: string) => `echo "${name} $MODE $OWN $OTEL_TOKEN" >> "$HOME/seen"`;
  const own = (name: string) => ({ command: shows(name), env: { OWN: name } });
  const scratch = scratchForTest();
  scratch.write(CLAUDE, grouped("PreToolUse", [shows("a"), shows("b")]));
  scratch.write(GROK, grouped("PreToolUse", [own("c"), own("d")]));
  const env = bareEnv(scratch.home);
  const { run } = await embed({}, { env, home: scratch.home });
  for (const mode of ["one", "two"]) {
    Object.assign(env, { MODE: mode, OTEL_TOKEN: mode });
    scratch.write("~/seen", "");
    await run();
    expect(scratch.read("~/seen")?.split("\n").sort()).toEqual([
      "",
      `a ${mode}  `,
      `b ${mode}  `,
      `c ${mode} c ${mode}`,
      `d ${mode} d ${mode}`,
    ]);
  }
});

describe("an async hook", () => {
  test("decides nothing, and its words reach the model later, once", async () => {
    const answer = {
      decision: "block",
      systemMessage: "M",
      ...specific("UserPromptSubmit", { additionalContext: "C" }),
    };
    const command = `${awaits("go")}; ${prints(answer)}`;
    const { begin, scratch } = await embed({ [CLAUDE]: grouped("UserPromptSubmit", [{ command, async: true }]) });
    const { turn } = await begin();
    expect(await shell(turn)).toMatchObject({ toModel: "ran ls" });
    scratch.write("~/go", "");
    await eventually(async () => expect((await shell(turn)).reminders).toEqual([expect.stringContaining("C\nM")]));
    expect(await shell(turn)).toMatchObject({ toModel: "ran ls" });
  });

  test("with asyncRewake wakes the model", async () => {
    const command = `${awaits("go")}; echo Tests fail >&2; exit 2`;
    const { begin, scratch, said } = await embed({ [CLAUDE]: grouped("Stop", [{ command, asyncRewake: true }]) });
    const { session, turn } = await begin();
    expect(await turn.stop()).toMatchObject({ continue: false });
    scratch.write("~/go", "");
    await eventually(() => expect(said("wake")).toEqual(["Tests fail"]));
    expect(session.resume().context).toEqual([expect.stringContaining("Tests fail")]);
  });
});

describe("the evaluator", () => {
  const gate = (...hooks: object[]) => ({ [CLAUDE]: { hooks: { PreToolUse: [{ hooks }] } } });
  const mcp = { type: "mcp_tool", server: "policy", tool: "check", input: { line: "${tool_input.command}" } };

  test("runs prompt, agent and mcp_tool handlers", async () => {
    const jobs: Evaluation[] = [];
    const files = gate(
      { type: "prompt", prompt: "Safe? $ARGUMENTS", model: "small" },
      { type: "agent", prompt: "Look" },
      mcp,
    );
    const { run } = await embed(files, {
      evaluate(job) {
        jobs.push(job);
        if (job.type === "mcp_tool") return JSON.stringify({ decision: "block", reason: "Server says no" });
        return { ok: job.type === "prompt", reason: "Agent says no" };
      },
    });
    expect((await run()).toModel).toMatch(/Agent says no.*Server says no/s);
    expect(jobs).toMatchObject([
      { type: "prompt", model: "small", prompt: expect.stringMatching(/^Safe\? \{.*"command":"ls"/) },
      { type: "agent" },
      { server: "policy", tool: "check", input: { line: "ls" } },
    ]);
  });

  test("is held to the hook's timeout", async () => {
    const { run, said } = await embed(gate({ type: "prompt", prompt: "Safe?", timeout: 0.02 }), { evaluate: never });
    expect(await run()).toMatchObject({ status: "ok" });
    expect(said("failure")).toEqual([expect.stringContaining("no answer in 0.02 s")]);
  });

  test("when there is none, they are reported, and one that fails closed asks", async () => {
    const { run, said } = await embed(gate({ type: "prompt", prompt: "Safe?" }, { ...mcp, onFailure: "block" }));
    expect(await run("ls", { ask: () => false })).toMatchObject({ by: "user" });
    expect(said("problem")).toEqual(Array(2).fill(expect.stringContaining("skipped")));
  });
});

describe("front matter", () => {
  const refuses = grouped("PreToolUse", ['echo "from $CLAUDE_PLUGIN_ROOT" >&2; exit 2']).hooks;

  test("of a skill applies in its session and that session's subagents, until it is taken out", async () => {
    const { begin, scratch } = await embed();
    const [{ session, turn }, other] = [await begin(), await begin()];
    const remove = session.addSkill({ format: "claude", file: scratch.path("~/skills/a/SKILL.md"), hooks: refuses });
    expect((await shell(turn)).toModel).toContain(`from ${scratch.path("~/skills/a")}`);
    expect(await shell((await session.startSubagent({ type: "plan" })).resume())).toMatchObject({ by: "hook" });
    expect(await shell(other.turn)).toMatchObject({ status: "ok" });
    remove();
    expect(await shell(turn)).toMatchObject({ status: "ok" });
  });

  test("with once runs once in each session, though a settings file's runs every time", async () => {
    const once = (name: string) => grouped("PreToolUse", [{ command: saves(name), once: true }]);
    const { hooks, begin, saved, scratch } = await embed({ [CLAUDE]: once("file") });
    for (const { session, turn } of [await begin(), await begin()]) {
      session.addSkill({ format: "claude", file: scratch.path("~/skills/a/SKILL.md"), ...once("skill") });
      await Promise.all([shell(turn), shell(turn)]);
      hooks.reload();
      await shell(turn);
    }
    expect([saved("skill").length, saved("file").length]).toEqual([2, 6]);
  });

  test.for(["claude", "grok"])("of a %s subagent applies to it alone, with Stop as SubagentStop", async (format) => {
    const { begin, scratch } = await embed();
    const { session, turn } = await begin();
    const frontMatter = { format, file: scratch.path("~/agents/a.md"), ...grouped("Stop", ["echo More >&2; exit 2"]) };
    const subagent = await session.startSubagent({ type: "a", frontMatter });
    expect(await (await subagent.prompt("Work")).stop()).toMatchObject({ continue: true });
    expect(await (await session.startSubagent({ type: "b" })).resume().stop()).toMatchObject({ continue: false });
    expect(await turn.stop()).toMatchObject({ continue: false });
  });

  test("in a project needs its trust, and a faulty entry is reported", async () => {
    const { begin, said } = await embed();
    const skill = { format: "claude", file: ".claude/skills/a/SKILL.md", hooks: { ...refuses, Stop: "oops" } };
    for (const trust of [false, true]) {
      const { session, turn } = await begin({ trust });
      session.addSkill(skill);
      expect((await shell(turn)).status).toBe(trust ? "refused" : "ok");
    }
    expect(said("problem").join("\n")).toMatch(/SKILL\.md.*Stop.*not trusted/s);
  });
});
