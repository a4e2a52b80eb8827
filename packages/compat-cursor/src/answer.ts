import {
  type Answer,
  describeExit,
  type Exit,
  type Hook,
  type JsonObject,
  joinTexts,
  lookUp,
  modelVerdict,
  nearMiss,
  pick,
  type RawResult,
  type Run,
  type ShownTool,
  sameJson,
  textOfContent,
  type View,
} from "@crosshook/core/adapter";
import { CONTEXT_LIMIT, canRefuse, isStop, rulesFor } from "./events.ts";
import { type Output, outputIn } from "./output.ts";
import { MCP_PREFIX, REWRITABLE } from "./tools.ts";

function refusal(event: string, reason: string): Answer {
  return canRefuse(event) ? { decision: rulesFor(event).gate ? "deny" : "block", reason } : {};
}

/** `updated_input` is a patch, and Cursor drops the keys that a tool does not let it change. */
function patched(patch: JsonObject | undefined, tool: ShownTool | undefined): Answer {
  if (!patch || !tool || Object.keys(patch).length === 0) return {};
  const input = tool.input();
  const allowed = lookUp(REWRITABLE, tool.name) ?? Object.keys(patch);
  const lost = Object.keys(patch).filter((key) => !allowed.includes(key) && !sameJson(patch[key], input[key]));
  const warning =
    lost.length > 0
      ? `Cursor does not let a hook change "${lost.join('", "')}" of ${tool.name}. Refuse the call instead.`
      : undefined;
  return { updatedInput: { ...input, ...pick(patch, allowed) }, warning };
}

function fromOutput(output: Output, view: View): Answer {
  const { event, tool } = view;
  const message = joinTexts([output.user_message, output.agent_message]);
  const answer: Answer = {
    context: output.additional_context,
    extra: pick(output, ["env", "pluginPaths"]),
    ...patched(output.updated_input, tool),
  };
  if (event === "preCompact") return { userMessage: message };
  if (output.continue === false) return { ...answer, ...refusal(event, message ?? "A hook refused this prompt") };
  // Cursor's "allow" only means "no objection". Passed on, it would skip the host's permission prompt.
  if (output.permission === "allow") return { ...answer, reason: message };
  if (output.permission === "ask" && /^(preToolUse|beforeShell|beforeMCP)/.test(event))
    return { ...answer, decision: "ask", reason: message };
  if (output.permission)
    return { ...answer, ...refusal(event, message ?? `${tool?.name ?? "The action"} blocked by ${event} hook`) };
  const followUp = output.followup_message?.trim();
  if (followUp && (view.payload().status ?? "completed") === "completed")
    return { decision: "block", reason: followUp };
  const raw = output.updated_mcp_tool_output ?? undefined;
  if (raw === undefined) return answer;
  if (tool?.name.startsWith(MCP_PREFIX)) return { ...answer, replacement: { raw, text: textOfContent(raw) } };
  return { ...answer, warning: "Cursor replaces only the output of an MCP tool, so the model read the original." };
}

function fromExit(exit: Exit, hook: Hook, view: View): Answer {
  const { event } = view;
  const [stdout, stderr] = [exit.stdout.trim(), exit.stderr.trim()];
  if (exit.code === 2 && canRefuse(event)) {
    return refusal(
      event,
      stdout || (stderr ? `Hook blocked with message: ${stderr}` : `Blocked by hook '${hook.name}'`),
    );
  }
  // To Cursor, death by a signal is exit 0 with whatever was printed.
  if (exit.code || (exit.signal && !stdout)) return { failure: describeExit(exit) };
  if (!stdout)
    return hook.failClosed ? { failure: "it printed nothing, and with failClosed it must print at least {}" } : {};
  const { value: output, fault } = outputIn(stdout, event);
  if (output) return fromOutput(output, view);
  const failure = `its answer is not valid: ${fault}`;
  const warning = "Print one JSON object on stdout, and all else on stderr.";
  if (rulesFor(event).gate)
    return {
      ...refusal(event, `The hook gave no valid answer (${fault}), which refuses the action.`),
      failure,
      warning,
    };
  // Log lines are the usual output of a hook that has nothing to answer.
  return hook.failClosed || (stdout.startsWith("{") && rulesFor(event).fields) ? { failure } : {};
}

export function howToRefuse(event: string): string | undefined {
  if (isStop(event)) return 'print {"followup_message": "…"} and exit 0';
  const json = rulesFor(event).gate
    ? '{"permission": "deny", "user_message": "…"}'
    : '{"continue": false, "user_message": "…"}';
  return canRefuse(event) ? `print ${json} and exit 0, or exit 2` : undefined;
}

export function read(result: RawResult, hook: Hook, view: View): Answer {
  if (result.type !== "exit") {
    const { value: verdict, fault } = modelVerdict(result.type === "value" ? result.value : undefined);
    if (!verdict) return { failure: fault };
    return verdict.ok ? {} : refusal(view.event, verdict.reason ?? `Blocked by hook '${hook.name}'`);
  }
  const answer = fromExit(result, hook, view);
  const remedy = howToRefuse(view.event);
  const turnWasCut = isStop(view.event) && view.payload().status !== "completed";
  if (remedy && !answer.decision && !turnWasCut && !(hook.failClosed && answer.failure))
    answer.warning ??= nearMiss(result, "Cursor", remedy);
  return answer;
}

export function reconcile(runs: readonly Run[]): Answer[] {
  const size = runs
    .map(({ answer }) => answer.context)
    .filter(Boolean)
    .join("\n\n---\n\n").length;
  const tooLong = size > CONTEXT_LIMIT && runs.some(({ event }) => /ToolUse/.test(event));
  const warning = `Cursor drops a tool's context when all hooks together give over ${CONTEXT_LIMIT} characters. Shorten it.`;
  const answers = runs.map(({ answer, hook, status }): Answer => {
    if (!tooLong) return answer;
    const closes = hook.failClosed && status !== "skipped" && answer.decision !== "deny";
    return {
      ...answer,
      ...(answer.context && { context: undefined, warning }),
      ...(closes && { decision: "deny", reason: warning }),
    };
  });
  // The messages of hooks that allowed go with a refusal too.
  const denial = answers.findLast(({ decision }) => decision === "deny");
  const others = answers
    .filter(({ decision }) => decision === undefined || decision === "ask")
    .map(({ reason }) => reason);
  return answers.map((answer) =>
    answer === denial ? { ...answer, reason: joinTexts([answer.reason, ...others]) } : answer,
  );
}
