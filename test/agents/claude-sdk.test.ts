import type * as ClaudeSdk from "@anthropic-ai/claude-agent-sdk";
import { allow, ask, context, deny, replace, rewrite, toClaudeHooks } from "@crosshook/sdk";
import { expect, test } from "vitest";
import { CLAUDE, CURSOR, embed, GROK, type Host, saves, together } from "../../packages/sdk/test/embedding/host.ts";
import { flat, grouped, prints } from "../support/hook-files.ts";
import { agentPaths, CLAUDE_MODEL, claudeEnv, type Step, startClaudeModel } from "./harness/index.ts";
import { assertIsolated } from "./harness/isolate.ts";

/** Runs one query of the real Claude Agent SDK, with the host's engine as its hooks. */
async function query({ hooks, scratch }: Host, steps: Step[], more: ClaudeSdk.Options = {}) {
  assertIsolated();
  const sdk: typeof ClaudeSdk = await import(agentPaths.claudeSdk);
  const model = await startClaudeModel(steps, scratch.project);
  const options: ClaudeSdk.Options = {
    cwd: scratch.project,
    env: claudeEnv(scratch, model),
    model: CLAUDE_MODEL,
    permissionMode: "default",
    allowedTools: ["Bash", "Read", "Write"],
    hooks: toClaudeHooks(hooks),
    ...more,
  };
  try {
    for await (const _message of sdk.query({ prompt: "go", options }));
    return model.report();
  } finally {
    model.close();
  }
}

const touch = (...names: string[]): Step[] => names.map((name) => ({ shell: `touch ${name}` }));
const refuses = (word: string) => `if grep -q "touch ${word}"; then echo "${word} says no" >&2; exit 2; fi; echo {}`;

test("Cursor's and Grok's files and callbacks guard Claude's calls, and Claude's settings run once", async () => {
  const host = await embed({
    [CLAUDE]: grouped("PreToolUse", [saves("claude")]),
    [GROK]: grouped("PreToolUse", [refuses("grok")], "Bash"),
    [CURSOR]: flat("beforeShellExecution", [refuses("cursor")]),
  });
  host.hooks.on("PreToolUse", { action: "shell" }, ({ action }) =>
    action.command === "touch callback" ? deny("callback says no") : undefined,
  );
  const guarded = ["grok", "cursor", "callback"];
  const { modelSaw } = await query(host, touch(...guarded, "free"));
  expect([...guarded, "free"].map(host.scratch.read)).toEqual([undefined, undefined, undefined, ""]);
  for (const name of guarded) expect(modelSaw).toContain(`${name} says no`);
  expect(host.saved("claude")).toHaveLength(4);
  expect([...host.said("failure"), ...host.said("problem")]).toEqual([]);
});

test("a guard that Claude's settings hold too still runs when the query reads no settings", async () => {
  const guard = grouped("PreToolUse", ["~/guard"]);
  const host = await embed({ [CLAUDE]: guard, [GROK]: guard, "~/guard": "#!/bin/sh\nexit 2" });
  await query(host, touch("a"), { settingSources: [] });
  expect(host.scratch.read("a")).toBeUndefined();
});

test("rewrites, context and replaced results reach Claude", async () => {
  const host = await embed({ "key.txt": "sk-123" });
  host.hooks.on("UserPromptSubmit", () => context("A note on the prompt"));
  host.hooks.on("PreToolUse", { action: "write" }, () => [rewrite({ path: "b.txt" }), context("A note on the call")]);
  host.hooks.on("PostToolUse", ({ result }) => (result.text?.includes("sk-") ? replace("[hidden]") : undefined));
  const steps = [{ write: "a.txt", content: "a" }, { shell: "cat key.txt" }, { read: "key.txt" }];
  const { modelSaw } = await query(host, steps);
  expect(["a.txt", "b.txt"].map(host.scratch.read)).toEqual([undefined, "a"]);
  expect(modelSaw).toMatch(/A note on the prompt.*A note on the call.*\[hidden].*\[hidden]/s);
  expect(modelSaw).not.toContain("sk-123");
});

test("a failed command's output, which Claude lets no hook replace, is reported", async () => {
  const host = await embed({ "key.txt": "sk-123" });
  host.hooks.on("PostToolUse", () => replace("[hidden]"));
  expect((await query(host, [{ shell: "cat key.txt; exit 3" }])).modelSaw).toContain("sk-123");
  expect(host.said("problem")).toEqual([expect.stringContaining("cannot replace")]);
});

test("ask goes to canUseTool, and allow skips it", async () => {
  const host = await embed();
  host.hooks.on("PreToolUse", { action: "shell" }, ({ action }) => (action.command === "ls" ? ask("Sure?") : allow()));
  const asked: unknown[] = [];
  await query(host, [{ shell: "ls" }, ...touch("a")], {
    allowedTools: [],
    async canUseTool(_name, input) {
      asked.push(input.command);
      return { behavior: "deny", message: "Declined" };
    },
  });
  expect([asked, host.scratch.read("a")]).toEqual([["ls"], ""]);
});

test("Cursor's stop hook keeps Claude working until its loop_limit", async () => {
  const host = await embed({
    [CURSOR]: flat("stop", [{ command: prints({ followup_message: "Run the tests" }), loop_limit: 2 }]),
  });
  expect(await query(host, [])).toMatchObject({ turns: 3, modelSaw: expect.stringContaining("Run the tests") });
});

test("a session's start and end are raised once, though Claude tells callbacks of neither", async () => {
  const host = await embed({
    [CLAUDE]: together(grouped("SessionStart", [saves("claude")]), grouped("SessionEnd", [saves("claude")])),
    [CURSOR]: together(
      flat("sessionStart", [prints({ env: { MARK: "set" }, additional_context: "Welcome" })]),
      flat("beforeShellExecution", ['echo "mark=$MARK." >&2; exit 2']),
    ),
  });
  const heard = host.hear("SessionStart", "SessionEnd");
  const { modelSaw } = await query(host, touch("a"));
  await host.hooks.close();
  expect(modelSaw).toMatch(/Welcome.*mark=set\./s);
  expect(heard.map(({ name }) => name)).toEqual(["SessionStart", "SessionEnd"]);
  expect(host.saved("claude").map((each) => each.hook_event_name)).toEqual(["SessionStart", "SessionEnd"]);
});

test("a closed engine refuses Claude's calls", async () => {
  const host = await embed();
  await host.hooks.close();
  const { modelSaw } = await query(host, touch("a"));
  expect(host.scratch.read("a")).toBeUndefined();
  expect(modelSaw).toContain("This engine is closed");
});
