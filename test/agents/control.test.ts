import { expect, test } from "vitest";
import { crosshook, crosshookJson } from "../support/cli.ts";
import { grouped } from "../support/hook-files.ts";
import { scratchForTest } from "../support/scratch-for-test.ts";
import { grok } from "./harness/index.ts";

const logs = (mark) => grouped("PreToolUse", [`echo ${mark} >> ~/log`], "Bash");

test("real Grok and crosshook agree on which Grok hooks run after each management command", async () => {
  const scratch = scratchForTest();
  scratch.write("~/.grok/hooks/mine.json", logs("global"));
  scratch.write(
    "~/.grok/config.toml",
    '[[hooks.PreToolUse]]\nhooks = [{ type = "command", command = "echo config >> ~/log" }]\n',
  );
  scratch.write(".grok/hooks/ours.json", logs("project"));
  scratch.write("~/team/extra.json", logs("added"));

  async function ranBy(run) {
    scratch.write("~/log", "");
    await run();
    return scratch.read("~/log").trim().replaceAll("\n", " ");
  }
  async function expectAfter(commands, wanted) {
    for (const [command, target] of commands) {
      const { hooks } = await crosshookJson(scratch, ["list"]);
      const argument = hooks.find((row) => row.target.includes(`echo ${target} `))?.id ?? target;
      expect((await crosshook(scratch, [command, argument])).code).toBe(0);
    }
    expect(await ranBy(() => grok.run(scratch, { steps: [{ shell: "true" }], trusted: false }))).toBe(wanted);
    expect(await ranBy(() => crosshook(scratch, ["fire", "--host", "grok", "--shell", "true"]))).toBe(wanted);
  }

  await expectAfter([], "config global");
  await expectAfter(
    [
      ["trust", "."],
      ["add", "~/team"],
    ],
    "config global added project",
  );
  await expectAfter(
    [
      ["disable", "config"],
      ["disable", "added"],
      ["disable", "project"],
    ],
    "global",
  );
  await expectAfter(
    [
      ["enable", "config"],
      ["enable", "added"],
      ["enable", "project"],
      ["disable", "global"],
    ],
    "config added project",
  );
  await expectAfter(
    [
      ["untrust", "."],
      ["remove", "~/team"],
    ],
    "config",
  );
});
