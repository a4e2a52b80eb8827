import { nowMs } from "../clock.ts";
import type { Answer, Run, Trace } from "../contract/answer.ts";
import type { View } from "../contract/dialect.ts";
import { rulesOf } from "../contract/event.ts";
import { isDecision, isRefusal } from "../merge/decision.ts";
import type { Job, LanePlan } from "../plan/plan-lane.ts";
import { clip } from "../toolkit/text.ts";
import { messageOf } from "../toolkit/values.ts";
import { toolOf } from "../toolkit/views.ts";
import { callWithin, returned } from "./call.ts";
import type { Ending } from "./ending.ts";
import type { Runner } from "./runtime.ts";
import { scratchFile } from "./scratch.ts";

/** A run, with the job that it came from. */
export interface JobRun {
  job: Job;
  run: Run;
}

const payloadTexts = new WeakMap<View, string>();

function payloadText({ view, chained }: Job, { own, context }: LanePlan): string {
  let text = payloadTexts.get(view);
  if (text === undefined) {
    text = `${(own && !chained && context.event.origin?.text) || JSON.stringify(view.payload())}\n`;
    payloadTexts.set(view, text);
  }
  return text;
}

export function skipped({ hook, view }: Job, note: string, answer: Answer = {}): Run {
  return { hook, event: view.event, status: "skipped", ms: 0, answer, note };
}

/** Why a hook cannot run here, and what stands in for its answer so that a gate does not open for want of it. */
function obstacle(job: Job, { own, context: { event } }: LanePlan, runtime: Runner): Run | undefined {
  const { hook } = job;
  if (job.skip) return skipped(job, job.skip);
  if (hook.once && runtime.spent?.has(hook.id)) return skipped(job, "it runs once a session, and has run");
  const { refusal, silent } = rulesOf(event);
  const unjudged = (why: string, asks: boolean | undefined) =>
    skipped(job, why, {
      warning: `It was skipped: ${why}.`,
      ...(asks && { decision: "ask", reason: `The hook ${hook.name} could not judge this: ${why}.` }),
    });
  if (!own && refusal === "deny" && toolOf(event)?.truncated) {
    return unjudged("the agent did not pass on the call's whole input", !hook.async);
  }
  const { type } = hook.handler;
  if (!runtime.evaluate && (type === "prompt" || type === "agent" || type === "mcp_tool")) {
    const need = type === "mcp_tool" ? "MCP servers" : "model";
    return unjudged(
      `a hook of type ${type} needs the agent's own ${need}`,
      hook.failClosed && (refusal === "deny" || silent),
    );
  }
  return undefined;
}

/** Runs one hook and reads its answer. It never throws. */
export function runJob(job: Job, plan: LanePlan, runtime: Runner): Run | Promise<Run> {
  const blocked = obstacle(job, plan, runtime);
  if (blocked) return blocked;
  if (job.hook.once) runtime.spent?.add(job.hook.id);
  const startedMs = nowMs();
  const trace: Trace = { stdin: "" };
  const toRun = (ending: Ending): Run => {
    if (ending.type === "detached" && ending.rest) runtime.background?.track(ending.rest.then(toRun));
    const run = readEnding(ending, job, plan, runtime);
    run.ms = nowMs() - startedMs;
    if (runtime.trace) run.trace = { ...trace, ...outputOf(ending) };
    return run;
  };
  const ending = begin(job, trace, plan, runtime);
  if (!(ending instanceof Promise)) return toRun(ending);
  runtime.onWait?.(job.hook);
  return ending.then(toRun);
}

function begin(job: Job, trace: Trace, plan: LanePlan, runtime: Runner): Ending | Promise<Ending> {
  const { hook, view } = job;
  const { handler, timeoutMs } = hook;
  if (runtime.signal?.aborted) return { type: "aborted" };
  if (handler.type === "callback") {
    const background = hook.async ? runtime.background : undefined;
    const ending = callWithin(
      { timeoutMs, signal: (background ?? runtime).signal },
      (signal) => handler.call(view.payload(), signal),
      returned,
    );
    return background && ending instanceof Promise ? { type: "detached", rest: ending } : ending;
  }
  try {
    const { value: invocation, fault } = plan.lane.dialect.invoke(hook, view, plan.context);
    if (!invocation) return { type: "failed", why: fault };
    const input = () => (trace.stdin ||= payloadText(job, plan));
    return runtime.start(invocation, hook, input, trace, plan.context, runtime);
  } catch (error) {
    return { type: "failed", why: messageOf(error) };
  }
}

function outputOf(ending: Ending): Partial<Trace> {
  if (ending.type === "exit")
    return { exit: ending.code ?? ending.signal, stdout: ending.stdout, stderr: ending.stderr };
  return ending.type === "response" ? { exit: ending.status, stdout: ending.body } : {};
}

function readEnding(ending: Ending, job: Job, plan: LanePlan, runtime: Runner): Run {
  const { hook, view } = job;
  if (ending.type === "aborted") return skipped(job, "it was interrupted");
  const run: Run = { hook, event: view.event, status: "ok", ms: 0, answer: {} };
  if (ending.type === "detached") return { ...run, note: "it goes on in the background" };
  if (ending.type === "timeout") run.answer = { failure: `no answer in ${hook.timeoutMs / 1000} s` };
  else if (ending.type === "failed") run.answer = { failure: ending.why };
  else {
    try {
      run.answer = withPreview(plan.lane.dialect.read(ending, hook, view, plan.context), job, plan, runtime);
      const decision = run.answer.decision ?? "none";
      // An adapter in plain JavaScript can misspell a refusal, which must not pass for no opinion.
      if (!isDecision(decision)) throw new Error(`it gave the unknown decision ${JSON.stringify(decision)}`);
    } catch (error) {
      run.answer = { failure: `the ${hook.format} adapter could not read its answer (${messageOf(error)})` };
    }
  }
  if (run.answer.failure === undefined) return run;
  run.status = ending.type === "timeout" ? "timeout" : "failed";
  const closes = hook.failClosed || (hook.timeoutRefuses && ending.type === "timeout");
  if (closes && !isRefusal(run.answer.decision)) run.answer = failingClosed(run, ending, plan);
  return run;
}

function failingClosed({ hook, answer, status }: Run, ending: Ending, { lane, context }: LanePlan): Answer {
  const { failure, warning } = answer;
  const cause = `${status === "timeout" ? "timed out" : "failed"}; blocking because ${
    hook.failClosed ? (lane.dialect.failClosedBy ?? "it fails closed") : "it did not respond"
  }`;
  // What a callback throws is the host's own business, and may hold its secrets.
  const detail =
    hook.handler.type === "callback" ? "" : `: ${(ending.type === "exit" && ending.stderr.trim()) || failure}`;
  return {
    failure,
    warning,
    decision: rulesOf(context.event).refusal,
    reason: `The hook ${cause}${clip(detail, 2000)}`,
    ...(hook.withholds && { replacement: { text: "The result was withheld, because a hook could not check it." } }),
  };
}

let savedContexts = 0;

/** Some agents save long context to a file and show the model only its start. */
function withPreview(answer: Answer, { hook }: Job, { lane: { dialect } }: LanePlan, runtime: Runner): Answer {
  const { context } = answer;
  const limit = hook.contextLimit ?? dialect.limits?.context ?? Number.POSITIVE_INFINITY;
  if (!context || !dialect.contextPreview || context.length <= limit) return answer;
  const shown = Math.min(dialect.contextPreview, limit);
  const end = dialect.previewKeepsEnd ? context.slice(context.length - (shown >> 1)) : "";
  const preview = clip(context.slice(0, context.length - end.length), shown - end.length) + end;
  try {
    const file = scratchFile(runtime, `context.${hook.id}.${process.pid}.${savedContexts++}.txt`, context);
    return { ...answer, context: `${preview}\nThe whole text is in ${file}` };
  } catch {
    // With nowhere to write, it is clipped like any other context, and the rest of the answer stands.
    return answer;
  }
}
