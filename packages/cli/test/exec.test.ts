import { rmSync } from "node:fs";
import type { Action } from "@crosshook/core";
import { sampleCall } from "@crosshook/sdk/manage";
import { describe, expect, test, vi } from "vitest";
import { crosshook, crosshookJson } from "../../../test/support/cli.ts";
import { send, shell } from "../../../test/support/engine.ts";
import { flat, grouped, prints } from "../../../test/support/hook-files.ts";
import { linkCli } from "../../../test/support/installed.ts";
import {
  DIRECTIONS,
  decisionUnder,
  migrate,
  payloadOf,
  play,
  reviewInCodex,
  runsOf,
  SOURCE_FILES,
  shellGates,
  writeGuard,
} from "../../../test/support/migrated.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

const COUNT = 'echo ran >> "$HOME/runs"';
const DENY = "echo no >&2; exit 2";
const ASK = prints({ hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "ask" } });
const mcp = (server: string): Action => ({ kind: "mcp", server, tool: "save", arguments: {} });

function project(files = {}) {
  const scratch = scratchForTest({ project: "my $project's" });
  linkCli(scratch, "node_modules/.bin");
  for (const [file, content] of Object.entries(files)) scratch.write(file, content as object);
  return scratch;
}

async function movedFromClaude(settings: object, to: string) {
  const scratch = project({ [SOURCE_FILES.claude]: settings });
  await migrate(scratch, "claude", to, "--move");
  return scratch;
}

describe.for(DIRECTIONS)("from $from to $to", ({ from, to }) => {
  test.for(["user", "project"] as const)("a %s guard refuses, and runs once a call", async (scope) => {
    const scratch = project();
    writeGuard(scratch, from, scope);
    expect(await migrate(scratch, from, to, "--move")).toMatchObject({ code: 0, scope });

    expect(await decisionUnder(scratch, to, shell("echo forbidden"))).toBe("deny");
    expect(await decisionUnder(scratch, to, shell("echo fine"))).toBe("none");
    expect(runsOf(scratch)).toBe(2);
  });

  test("a command with quotes, variables, comment marks, line breaks and accents arrives exactly", async () => {
    const text = 'it\'s "é😀" $1 ${UNSET:-x} https://a//b src/**/gen /* c */ \\n \\\\ `x` !! %s\n\tend';
    const scratch = project();
    scratch.write(SOURCE_FILES[from], shellGates[from](`cat > "$HOME/got" <<'END'\n${text}\nEND`));
    await migrate(scratch, from, to, "--move");

    await play(scratch, to, shell("ls"));

    // Gemini CLI fills in a default whatever the quotes, so its hooks go on getting that.
    expect(scratch.read("~/got")).toBe(`${from === "gemini" ? text.replace("${UNSET:-x}", "x") : text}\n`);
  });

  test("with its original still there, it runs once under every host's fire and the SDK's engine", async () => {
    const scratch = project();
    scratch.trust();
    writeGuard(scratch, from, "project");
    await migrate(scratch, from, to);

    for (const host of ["claude", "cursor", "grok"]) await send(scratch, host, shell("ls"));

    expect(runsOf(scratch)).toBe(3);
  });

  test("the target's bridge leaves it to its entry", async () => {
    const scratch = project();
    writeGuard(scratch, from, "user");
    const input = payloadOf(scratch, to, "echo forbidden");
    await crosshook(scratch, ["run", "--host", to], { input });
    expect(runsOf(scratch)).toBe(1);

    await migrate(scratch, from, to);
    reviewInCodex(scratch);
    await crosshook(scratch, ["run", "--host", to], { input });

    expect(runsOf(scratch)).toBe(1);
  });
});

test("the bridge of an agent that a hook has moved away from still runs it", async () => {
  const scratch = project();
  writeGuard(scratch, "cursor", "user");
  await migrate(scratch, "cursor", "claude", "--move");

  const { stdout } = await crosshook(scratch, ["run", "--host", "grok"], {
    input: payloadOf(scratch, "grok", "forbidden"),
  });

  expect(JSON.parse(stdout)).toMatchObject({ decision: "deny" });
});

test("an entry in an untrusted project cannot keep the bridge from a user's guard", async () => {
  const scratch = project();
  writeGuard(scratch, "claude", "user");
  await migrate(scratch, "claude", "grok");
  scratch.write(".grok/hooks/copy.json", scratch.read("~/.grok/hooks/migrated.json") as string);
  rmSync(scratch.path("~/.grok/hooks/migrated.json"));

  await crosshook(scratch, ["run", "--host", "grok"], { input: payloadOf(scratch, "grok", "ls") });

  expect(runsOf(scratch)).toBe(1);
});

test("a stored entry of the first release is read whole, and an option of a later one is passed over", async () => {
  const line = `crosshook exec --host grok --later thing --from claude --source moved --file '~/.claude/settings.json' --on PreToolUse --matcher 'Bash|Edit' --with '{"timeout":7,"onFailure":"block"}' -- 'test -n "$''HOME" && echo '\\''a/''/b'\\'' >&2; exit 2'`;
  const scratch = project({ "~/.grok/hooks/migrated.json": grouped("PreToolUse", [line]) });

  expect((await crosshookJson(scratch, ["list"])).hooks).toMatchObject([
    {
      format: "claude",
      file: scratch.path("~/.grok/hooks/migrated.json"),
      matcher: "Bash|Edit",
      target: `test -n "$HOME" && echo 'a//b' >&2; exit 2`,
      timeoutMs: 7000,
      failClosed: true,
      state: "active",
    },
  ]);
  const [outcome] = await play(scratch, "grok", shell("ls"), {
    PATH: `${scratch.path("node_modules/.bin")}:/bin:/usr/bin`,
  });
  expect(outcome?.reason).toContain("a//b");
});

test("a damaged entry is an error with its line, and fails visibly when called", async () => {
  const args = ["exec", "--host", "grok", "--from", "claude", "--", "true"];
  const scratch = project({ "~/.grok/hooks/a.json": grouped("PreToolUse", [`crosshook ${args.join(" ")}`]) });

  expect(await crosshookJson(scratch, ["list"])).toMatchObject({
    hooks: [],
    problems: [{ severity: "error", line: 6, message: expect.stringContaining("--file is missing") }],
  });
  expect(await crosshook(scratch, args)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("--file is missing"),
  });
});

test.for(["cursor", "grok"])("an entry of Claude's file is silent when %s imports it", async (host) => {
  const args = ["exec", "--host", "claude", "--from", "grok", "--file", "~/a.json", "--on", "PreToolUse", "--", DENY];
  const scratch = project();

  expect(await crosshook(scratch, args, { input: payloadOf(scratch, host, "ls") })).toMatchObject({
    code: 0,
    stdout: "",
  });
});

describe.for(["cursor", "grok"])("a Claude hook under %s", (to) => {
  test("keeps its if, its args and the variables of its settings, which are not copied", async () => {
    const args = ["-c", 'echo "$0 $SECRET" > "$HOME/got"; exit 2', "${CLAUDE_PROJECT_DIR} $HOME"];
    const handler = { command: "sh", args, if: "Bash(git push *)" };
    const scratch = await movedFromClaude({ env: { SECRET: "s3cret" }, ...shellGates.claude(handler) }, to);

    expect(await decisionUnder(scratch, to, shell("git status"))).toBe("none");
    expect(await decisionUnder(scratch, to, shell("git push origin"))).toBe("deny");
    expect(scratch.read("~/got")).toBe(`${scratch.project} $HOME s3cret\n`);
    expect(scratch.git("grep", "--untracked", "-l", "s3cret")).toBe(".claude/settings.json\n");
  });

  test("keeps its timeout, and fails closed on it and without crosshook", async () => {
    const scratch = await movedFromClaude(
      shellGates.claude({ command: "sleep 60", timeout: 0.2, onFailure: "block" }),
      to,
    );
    expect((await play(scratch, to, shell("ls")))[0]).toMatchObject({
      decision: "deny",
      reason: expect.stringContaining("timed out"),
    });

    rmSync(scratch.path("node_modules"), { recursive: true });
    const [outcome] = await play(scratch, to, shell("ls"), { PATH: "/bin" });
    expect(outcome).toMatchObject({ decision: "deny", reason: expect.stringContaining("crosshook was not found") });
  });

  test("that is async runs, and refuses nothing", async () => {
    const scratch = await movedFromClaude(shellGates.claude({ command: `${COUNT}; exit 2`, async: true }), to);

    expect(await decisionUnder(scratch, to, shell("ls"))).toBe("none");
    await vi.waitFor(() => expect(runsOf(scratch)).toBe(1), { timeout: 10_000 });
  });

  test("on one MCP server's tool refuses that server's alone", async () => {
    const scratch = await movedFromClaude(grouped("PreToolUse", [DENY], "mcp__notes__.*"), to);

    expect(await decisionUnder(scratch, to, mcp("notes"))).toBe("deny");
    expect(await decisionUnder(scratch, to, mcp("other"))).toBe("none");
  });

  test("after an MCP call learns the server", async () => {
    const scratch = await movedFromClaude(grouped("PostToolUse", [COUNT], "mcp__notes__save"), to);
    for (const server of ["notes", "other"]) {
      await play(scratch, to, mcp(server));
      await play(scratch, to, sampleCall(mcp(server), "saved"));
    }

    expect(runsOf(scratch)).toBe(1);
  });
});

test("under Cursor an ask on a command reaches the prompt, and is a refusal once the entry for that is gone", async () => {
  const scratch = await movedFromClaude(shellGates.claude(`${COUNT}; ${ASK}`), "cursor");
  expect((await play(scratch, "cursor", shell("ls"))).map(({ decision }) => decision)).toEqual(["none", "ask"]);
  expect(runsOf(scratch)).toBe(1);

  const { preToolUse } = JSON.parse(scratch.read(".cursor/hooks.json") as string).hooks;
  scratch.write(".cursor/hooks.json", { version: 1, hooks: { preToolUse } });
  expect(await decisionUnder(scratch, "cursor", shell("ls"))).toBe("deny");
});

test("a hook after any command also runs where the target calls a non-zero exit a failure", async () => {
  const scratch = project({ [SOURCE_FILES.cursor]: flat("afterShellExecution", [COUNT]) });
  await migrate(scratch, "cursor", "claude");
  const { tool } = sampleCall(shell("false")) as { tool };

  await play(scratch, "claude", sampleCall(shell("true"), ""));
  await play(scratch, "claude", { name: "PostToolUseFailure", tool, error: "", exitCode: 1 });

  expect(runsOf(scratch)).toBe(2);
});

test("a Grok hook keeps its own variables", async () => {
  const scratch = project({
    [SOURCE_FILES.grok]: shellGates.grok({ command: 'echo $LEVEL > "$HOME/got"', env: { LEVEL: "strict" } }),
  });
  await migrate(scratch, "grok", "claude", "--move");

  await play(scratch, "claude", shell("ls"));

  expect(scratch.read("~/got")).toBe("strict\n");
});

test("an entry that cannot find crosshook fails visibly, and refuses only if exclusive", async () => {
  const scratch = scratchForTest();
  writeGuard(scratch, "cursor", "project");
  await migrate(scratch, "cursor", "claude");
  const [outcome] = await play(scratch, "claude", shell("ls"), { PATH: "/bin" });
  expect(outcome).toMatchObject({ decision: "none", runs: [{ status: "failed" }] });

  await migrate(scratch, "cursor", "claude", "--exclusive");
  expect(await decisionUnder(scratch, "claude", shell("ls"), { PATH: "/bin" })).toBe("deny");
});

test("a Gemini hook that has moved still has secrets kept from it", async () => {
  const security = { environmentVariableRedaction: { enabled: true } };
  const scratch = project({
    "~/.gemini/settings.json": { security, ...shellGates.gemini('echo "Token <$(printenv MY_TOKEN)>" >&2; exit 2') },
  });
  await migrate(scratch, "gemini", "claude", "--move");

  const [outcome] = await play(scratch, "claude", shell("ls"), { MY_TOKEN: "hush" });

  expect(outcome?.reason).toContain("Token <>");
});
