import { spawnSync } from "node:child_process";
import { resolve } from "node:path";
import { textsUnder } from "../model.ts";
import type { Stage } from "./runtime.ts";
import type { CursorResult, ToolStep } from "./steps.ts";

class Declined extends Error {}

/** Cursor's shell tool streams its result, and is the only one that a hook can make ask. */
export async function playShell(
  step: Extract<ToolStep, { shell: string }>,
  { runtime, workspace, permissions, toolCallId }: Stage,
  played: CursorResult,
): Promise<void> {
  const args = { command: step.shell, workingDirectory: step.cwd ?? "", timeout: step.timeout ?? 30_000, toolCallId };

  function* execute() {
    // A hook's "allow" approves nothing, so a prompt that is in force always follows.
    played.asked = permissions === "prompt" || Reflect.get(args, "hookApprovalRequirement") !== undefined;
    if (played.asked && !step.approve) throw new Declined("The user declined.");
    played.ran = true;
    const done = spawnSync("sh", ["-c", args.command], {
      cwd: resolve(workspace, args.workingDirectory),
      encoding: "utf8",
    });
    for (const stream of ["stdout", "stderr"] as const) {
      if (done[stream]) yield { event: { case: stream, value: { data: done[stream] } } };
    }
    yield { event: { case: "exit", value: { code: done.status ?? 1, aborted: false } } };
  }

  const contexts: { content: string }[] = [];
  try {
    for await (const message of runtime.call<AsyncIterable<object>>("shell", args, { execute, contexts })) {
      played.toModel.push(...textsUnder(message, ["event", "value", "data", "reason"]));
    }
  } catch (error) {
    if (!(error instanceof Declined)) throw error;
    played.toModel.push(error.message);
  }
  played.input = { command: args.command, cwd: args.workingDirectory, timeout: args.timeout };
  played.toModel.push(...textsUnder(contexts, ["content"]));
}
