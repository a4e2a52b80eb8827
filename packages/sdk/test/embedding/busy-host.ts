// Leaves an engine while everything that could hold a process open is under way.
import { existsSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { createHooks, grokCallbacks } from "@crosshook/sdk";

process.env.TMPDIR = process.argv[2];
const never = () => new Promise<never>(() => {});
{
  await using hooks = await createHooks({ tools: { runCommand: "shell" } });
  hooks.on("StopFailure", { timeoutMs: 600_000 }, never);
  hooks.on("SubagentStop", never);
  hooks.use(grokCallbacks({ UserPromptSubmit: [{ hooks: [never] }] }));
  (await (await hooks.startSession()).prompt("idle soon")).fail({ error: "unknown" });
  const session = await hooks.startSession();
  const turn = await session.prompt("go");
  void (await session.startSubagent({ type: "plan" })).resume().stop();
  void turn.runTool({ name: "runCommand", input: { command: "ls" } }, never).then(({ status }) => console.log(status));
  while (!["async", "gate"].every((name) => existsSync(`${process.env.HOME}/${name}`))) await setTimeout(25);
}
