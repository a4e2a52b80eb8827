import { describe, expect, test } from "vitest";
import { crosshook } from "../../../test/support/cli.ts";
import { grouped } from "../../../test/support/hook-files.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

async function call(scratch, hook_event_name, fields, env) {
  const input = { session_id: "s", cwd: scratch.project, hook_event_name, ...fields };
  return JSON.parse((await crosshook(scratch, ["run", "--host", "gemini"], { input, env })).stdout);
}

describe("a Claude stop gate that refuses once a turn", () => {
  function gated() {
    const scratch = scratchForTest();
    const gate = grouped("Stop", ["jq -e .stop_hook_active >/dev/null || { echo 'Test it' >&2; exit 2; }"]);
    const logger = grouped("UserPromptSubmit", ['jq -r .prompt >> "$HOME/prompts"']);
    scratch.write("~/.claude/settings.json", { hooks: { ...gate.hooks, ...logger.hooks } });
    return {
      scratch,
      prompt: (prompt) => call(scratch, "BeforeAgent", { prompt }),
      stop: (prompt = "go") => call(scratch, "AfterAgent", { prompt, stop_hook_active: false }),
    };
  }

  test("lets the turn end after a retry that used a tool, whose prompt no hook sees", async () => {
    const { scratch, prompt, stop } = gated();
    await prompt((await stop()).reason);
    expect([await stop(), scratch.read("~/prompts")]).toEqual([{}, undefined]);
    expect(await stop()).toMatchObject({ decision: "deny" });
  });

  test("does so too when Gemini's own hooks added their reasons", async () => {
    const { prompt, stop } = gated();
    await prompt(`Lint it\n${(await stop()).reason}`);
    expect(await stop()).toEqual({});
  });

  test("refuses again in the turn after an interrupted retry", async () => {
    const { scratch, prompt, stop } = gated();
    await stop();
    await prompt("go");
    expect([(await stop()).decision, scratch.read("~/prompts")]).toEqual(["deny", "go\n"]);
    expect((await stop("another")).decision).toBe("deny");
  });
});

test("a guard that the project also declares for Gemini is left to it only if it surely loads that file", async () => {
  const scratch = scratchForTest();
  scratch.trust();
  const guard = scratch.write("guard.sh", "#!/bin/sh\necho no >&2; exit 2\n");
  scratch.write(".claude/settings.json", grouped("PreToolUse", [guard]));
  scratch.write(".gemini/settings.json", grouped("BeforeTool", [guard]));
  const shell = { tool_name: "run_shell_command", tool_input: { command: "ls" } };
  const skipping = { GEMINI_CLI_TRUST_WORKSPACE: "true" };
  expect(await call(scratch, "BeforeTool", shell)).toEqual({});
  expect(await call(scratch, "BeforeTool", shell, skipping)).toMatchObject({ decision: "deny" });
  scratch.write("~/.gemini/trustedFolders.json", { [scratch.root]: "TRUST_FOLDER" });
  expect(await call(scratch, "BeforeTool", shell, skipping)).toEqual({});
});
