import { playEvent } from "./events.ts";
import type { Runtime } from "./runtime.ts";
import { playShell } from "./shell.ts";
import type { CursorJob, CursorReport, CursorResult, CursorStep } from "./steps.ts";
import { playTool } from "./tools.ts";

/** Plays a session as Cursor's agent would: its start, the prompt, the steps, each stop's follow-up, and its end. */
export async function playSession(job: CursorJob, runtime: Runtime): Promise<CursorReport> {
  const { executor } = runtime;
  const fire = executor.executeHookForStep.bind(executor);
  const steps = [...job.steps];
  const played: CursorResult[] = [];
  const toModel: string[] = [];
  const toUser: string[] = [];
  const requestTimes: number[] = [];
  let unsent: string[] = [];

  async function play(step: CursorStep): Promise<CursorResult> {
    const result: CursorResult = { step, ran: false, asked: false, toModel: [], fired: [] };
    executor.executeHookForStep = async (event, ...rest) => {
      if (step.only && step.only !== event) return undefined;
      const answer = await fire(event, ...rest);
      result.fired.push({ event, answer });
      return answer;
    };
    const stage = { ...job, runtime, toolCallId: `call-${played.push(result)}` };
    if ("event" in step) await playEvent(step, stage, result);
    else if ("shell" in step) await playShell(step, stage, result);
    else await playTool(step, stage, result);
    unsent.push(...result.toModel);
    toUser.push(...shown(result));
    return result;
  }

  /** Plays steps up to the model's next final text. */
  async function work(): Promise<string> {
    for (;;) {
      requestTimes.push(performance.now());
      toModel.push(...unsent);
      unsent = [];
      const step = steps.shift() ?? { text: "done" };
      if ("text" in step) return step.text;
      await play(step);
    }
  }

  const started = performance.now();
  await play({ event: "sessionStart", payload: { is_background_agent: false, composer_mode: "agent" } });
  let prompt: string | undefined = job.prompt;
  for (let loop_count = 0; prompt; loop_count++) {
    if (!(await play({ event: "beforeSubmitPrompt", payload: { prompt, composer_mode: "agent" } })).ran) break;
    unsent.push(prompt);
    const text = await work();
    toUser.push(text);
    await play({ event: "afterAgentResponse", payload: { text } });
    const stop = await play({ event: "stop", payload: { loop_count } });
    prompt = stop.fired.at(-1)?.answer?.followup_message?.trim();
  }
  const duration_ms = Math.round(performance.now() - started);
  const ending = { reason: "completed", final_status: "completed", is_background_agent: false, duration_ms };
  await play({ event: "sessionEnd", payload: ending });

  return {
    modelSaw: toModel.join("\n"),
    userSaw: toUser.join("\n"),
    turns: requestTimes.length,
    asked: played.some(({ asked }) => asked),
    requestTimes,
    played,
  };
}

/** Cursor shows a hook's message only with a refusal, a prompt or a compaction. */
function shown({ ran, asked, fired }: CursorResult): string[] {
  return fired.flatMap(({ event, answer }) =>
    !ran || asked || event === "preCompact" ? (answer?.user_message ?? []) : [],
  );
}
