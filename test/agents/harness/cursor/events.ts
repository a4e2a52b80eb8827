import { IDS, type Stage } from "./runtime.ts";
import type { CursorResult, EventStep } from "./steps.ts";

/** Cursor's server asks the client to raise these, through a handler that builds their payloads. */
const FROM_SERVER = /^(preCompact|subagentStart|subagentStop|beforeSubmitPrompt|afterAgent\w+|stop)$/;
const PERMISSION_EVENT = /^(preToolUse|subagentStart|before(?!SubmitPrompt))/;
const TAKES_CONTEXT = /^(sessionStart|beforeSubmitPrompt|preToolUse|postToolUse)/;

const camelKeys = (object: object) =>
  Object.fromEntries(
    Object.entries(object).map(([key, value]) => [key.replace(/_(\w)/g, (_, letter) => letter.toUpperCase()), value]),
  );

export async function playEvent(
  { event, payload = {} }: EventStep,
  { runtime }: Stage,
  played: CursorResult,
): Promise<void> {
  if (FROM_SERVER.test(event)) {
    const attachments = Array.isArray(payload.attachments) ? payload.attachments.map(camelKeys) : [];
    const value = camelKeys({ ...IDS, status: "completed", loop_count: 0, ...payload, attachments });
    await runtime.call("event", { request: { request: { case: event, value } } });
  } else {
    await runtime.executor.executeHookForStep(event, event === "workspaceOpen" ? payload : { ...IDS, ...payload });
  }

  const answer = played.fired.at(-1)?.answer ?? {};
  const refused = PERMISSION_EVENT.test(event)
    ? answer.permission === "deny" || (event === "subagentStart" && answer.permission === "ask")
    : event === "beforeSubmitPrompt" && answer.continue === false;
  played.ran = !refused;
  if (TAKES_CONTEXT.test(event) && answer.additional_context) played.toModel.push(answer.additional_context);
  if (event === "sessionStart" && answer.env) runtime.executor.setSessionEnvironment(answer.env);
}
