import { narrow } from "@crosshook/core";
import { adapterNamed, builtInAdapters } from "@crosshook/sdk/engine";
import { fireSample, sampleCall } from "@crosshook/sdk/manage";
import { describe, expect, test } from "vitest";
import { crosshookJson } from "./support/cli.ts";
import { send, shell } from "./support/engine.ts";
import { capturedPayloads, filledIn } from "./support/fixtures.ts";
import { flat, grouped, prints } from "./support/hook-files.ts";
import { scratchForTest } from "./support/scratch-for-test.ts";

const HOSTS = ["grok", "claude", "cursor"];
const jq = (filter) => `jq -c '${filter}'`;
const claudeRewrite = (change) =>
  jq(`{hookSpecificOutput: {hookEventName: "PreToolUse", updatedInput: (.tool_input ${change})}}`);
const fired = (scratch, host, ...args) => crosshookJson(scratch, ["fire", "--host", host, ...args]);
const captured = (scratch, host, label) =>
  filledIn(capturedPayloads(host).find((each) => each.label === label).payload, scratch);

describe("a rewrite comes back in the host's own shape", () => {
  test.for([
    ["grok", (path) => ({ target_file: path })],
    ["cursor", (path) => ({ file_path: path })],
  ])("for a read under %s", async ([host, wanted]) => {
    const scratch = scratchForTest();
    scratch.write("~/.claude/settings.json", grouped("PreToolUse", [claudeRewrite('+ {file_path: "safe.txt"}')]));
    expect((await fired(scratch, host, "--read", ".env")).updatedInput).toEqual(wanted(scratch.path("safe.txt")));
  });

  test("for an MCP call, with an argument taken out", async () => {
    const scratch = scratchForTest();
    scratch.write("~/.claude/settings.json", grouped("PreToolUse", [claudeRewrite("| del(.API_KEY)")]));
    const args = ["--mcp", "notes/save", "--args", '{"noteText":"a","API_KEY":"b"}'];
    expect((await fired(scratch, "grok", ...args)).updatedInput).toEqual({
      tool_name: "notes__save",
      tool_input: { noteText: "a" },
    });
    // Cursor can only patch, so the original argument would get through.
    expect(JSON.parse((await fired(scratch, "cursor", ...args)).reply.stdout).permission).toBe("deny");
  });

  test("or refuses the call when the host's tool has no such field", async () => {
    const scratch = scratchForTest();
    scratch.write("~/.cursor/hooks.json", flat("preToolUse", [prints({ updated_input: { cwd: "/sandbox" } })]));
    expect(await fired(scratch, "claude", "--shell", "make")).toMatchObject({
      decision: "deny",
      reason: expect.stringContaining('"cwd"'),
    });
  });
});

describe("a replaced result", () => {
  const redactors = {
    claude: [
      "~/.claude/settings.json",
      jq(
        '{hookSpecificOutput: {hookEventName: "PostToolUse", updatedToolOutput: (.tool_response | .file.content |= sub("hunter2"; "***"))}}',
      ),
    ],
    grok: [
      "~/.grok/hooks/a.json",
      jq('{hookSpecificOutput: {updatedToolOutput: (.toolResult | .FileContent.content |= sub("hunter2"; "***"))}}'),
    ],
  };

  test.for([
    ["claude", "grok"],
    ["grok", "claude"],
  ])("of a %s hook leaves nothing of the original in the reply to %s", async ([format, host]) => {
    const scratch = scratchForTest();
    const [file, command] = redactors[format];
    scratch.write(file, grouped("PostToolUse", [command]));
    const { toModel, reply } = await fired(scratch, host, "--read", ".env", "--output", "a=1\nkey=hunter2\n");
    expect(toModel).toEqual(["a=1\nkey=***\n"]);
    expect(reply.stdout).toContain("key=***");
    expect(reply.stdout).not.toContain("hunter2");
  });

  test.for(["grok", "claude"])("of a Cursor hook replaces an MCP result under %s", async (host) => {
    const scratch = scratchForTest();
    scratch.write("~/.cursor/hooks.json", flat("postToolUse", [prints({ updated_mcp_tool_output: "hidden" })]));
    expect((await fired(scratch, host, "--mcp", "a/b", "--output", "secret")).reply.stdout).toMatch(
      /"updatedToolOutput":.*hidden/,
    );
  });

  test("that the host cannot deliver is a problem for the user", async () => {
    const scratch = scratchForTest();
    scratch.write(".env", "key=hunter2");
    scratch.write(redactors.claude[0], grouped("PostToolUse", [redactors.claude[1]]));
    const { problems } = await fired(scratch, "cursor", "--read", ".env", "--output", "");
    expect(problems).toMatchObject([{ message: expect.stringContaining("The model read the original") }]);
  });
});

test.for([
  ["grok", "PostToolUse/shell-exit-3"],
  ["claude", "PostToolUseFailure/Bash"],
])("a command that exits 3 under %s raises the event that each hook's own agent would", async ([host, label]) => {
  const scratch = scratchForTest();
  const both = (success, failure) => ({ hooks: { ...success.hooks, ...failure.hooks } });
  const nested = (mark) => both(grouped("PostToolUse", [`: ${mark}`]), grouped("PostToolUseFailure", [`: ${mark}`]));
  scratch.write("~/.grok/hooks/a.json", nested("grok"));
  scratch.write("~/.claude/settings.json", nested("claude"));
  scratch.write("~/.cursor/hooks.json", both(flat("postToolUse", ["true"]), flat("postToolUseFailure", ["true"])));
  const { runs } = await crosshookJson(scratch, ["fire", "--host", host], { input: captured(scratch, host, label) });
  expect(runs.map(({ event }) => event)).toEqual(["PostToolUse", "PostToolUseFailure", "postToolUseFailure"]);
});

test.for(["grok", "claude"])(
  "Cursor's subagent gate refuses the call that would start one under %s, and is asked once",
  async (host) => {
    const scratch = scratchForTest();
    scratch.write("~/.cursor/hooks.json", flat("subagentStart", [prints({ permission: "deny" })]));
    const memory = new Map();
    expect((await send(scratch, host, { kind: "subagent", prompt: "look" }, { memory })).decision).toBe("deny");
    expect(
      (await send(scratch, host, { name: "SubagentStart", subagent: { type: "explore" } }, { memory })).runs,
    ).toEqual([]);
  },
);

test("a host's transcript reaches only the hooks that can read it", async () => {
  const scratch = scratchForTest();
  scratch.write("~/.claude/settings.json", grouped("Stop", ["cat > ~/seen"]));
  await crosshookJson(scratch, ["fire", "--host", "grok"], { input: captured(scratch, "grok", "Stop") });
  expect(JSON.parse(scratch.read("~/seen")).transcript_path).toBe("");
});

describe.for(HOSTS)("under %s, a restriction that the host cannot carry out refuses the call", (format) => {
  test.for(["ask", "defer", "stop"])("%s", async (decision) => {
    const scratch = scratchForTest();
    const host = adapterNamed(format, builtInAdapters);
    const { event, outcome } = await fireSample(sampleCall(shell("ls")), scratch.project, {
      adapters: builtInAdapters,
      host,
      env: { HOME: scratch.home },
    });
    const narrowed = narrow({ ...outcome, decision, reason: "why" }, event, { refuse: true }, host.title);
    expect(narrowed).toMatchObject({ decision: "deny", reason: expect.stringContaining("why") });
    expect(host.host.reply(narrowed, event).stdout).toMatch(/"deny"/);
  });
});
