import {
  type Answer,
  asObject,
  asString,
  copyJson,
  describeExit,
  type Exit,
  type Hook,
  type Json,
  modelVerdict,
  nearMiss,
  parseJson,
  pick,
  type RawResult,
  type Result,
  type View,
} from "@crosshook/core/adapter";
import { rulesFor } from "./events.ts";
import { blocking, isStop, meaningOf } from "./meaning.ts";
import { checkOutput, type Output } from "./output.ts";

/** How a shell or Python, which exit 2 over it, say that the script is missing. */
const MISSING_SCRIPT = /^\S*(?:sh|python[\d.]*): (?:\d+: )?(?:cannot open|can't open|[^:]*: No such file)[^\n]*$/i;

/** The answer in a command's output, or `undefined` if that is plain text. */
function outputIn(stdout: string, event: string): Result<Output> | undefined {
  if (!stdout.startsWith("{") || !stdout.endsWith("}")) return undefined;
  const json = parseJson(stdout);
  return json === undefined ? { fault: "it is not one JSON object" } : checkOutput(json, event);
}

function fromExit(exit: Exit, hook: Hook, view: View): Answer {
  const { event } = view;
  const [stdout, stderr] = [exit.stdout.trim(), exit.stderr.trim()];
  const { value: output, fault } = outputIn(stdout, event) ?? {};
  if (exit.code === 2) {
    if (isStop(event) && !output && stderr.length < 2000 && MISSING_SCRIPT.test(stderr))
      return { failure: describeExit(exit) };
    const reason = stderr || (hook.async && stdout) || "No stderr output";
    if (output) return meaningOf(output, view, reason);
    return blocking(reason, view) ?? { failure: describeExit(exit) };
  }
  if (fault) return { failure: `its answer is not valid: ${fault}` };
  const failure = exit.code === 0 ? undefined : describeExit(exit);
  if (output) return { ...meaningOf(output, view), failure: hook.failClosed ? failure : undefined };
  if (failure || !stdout) return { failure };
  if (event === "WorktreeCreate") return { extra: { worktreePath: stdout } };
  return rulesFor(event).context === "stdout" || event === "PreCompact" ? { context: stdout } : {};
}

function fromModel(value: Json | undefined, hook: Hook, view: View): Answer {
  const { value: verdict, fault } = modelVerdict(value);
  if (!verdict) return { failure: fault };
  if (verdict.ok || (isStop(view.event) && verdict.impossible)) return {};
  const block = blocking(verdict.reason, view) ?? {};
  const goesOn = hook.handler.type === "agent" || hook.entry.continueOnBlock === true;
  const endsTurn = !goesOn && ["PreToolUse", "PostToolUse", "TeammateIdle"].includes(view.event);
  return endsTurn ? { ...block, decision: "stop" } : block;
}

function fromJson(json: Json | undefined, view: View): Answer {
  if (asObject(json).async === true) return {};
  const { value: output, fault } = checkOutput(json, view.event);
  return output ? meaningOf(output, view) : { failure: `its answer is not valid: ${fault}` };
}

function fromMcpTool(value: Json | undefined, hook: Hook, view: View): Answer {
  const stdout = (asString(value) ?? JSON.stringify(value) ?? "").trim();
  const known = ["continue", "decision", "systemMessage", "suppressOutput", "hookSpecificOutput"];
  if (hook.failClosed && stdout && !pick(asObject(parseJson(stdout)), known))
    return { failure: "its result holds no answer" };
  return fromExit({ type: "exit", code: 0, stdout, stderr: "" }, hook, view);
}

export function howToRefuse(event: string): string {
  const specific = (fields: string) =>
    `print {"hookSpecificOutput": {"hookEventName": "${event}", ${fields}}} and nothing else`;
  if (event === "PermissionRequest") return specific('"decision": {"behavior": "deny"}');
  const json =
    rulesFor(event).refusal === "deny"
      ? specific('"permissionDecision": "deny"')
      : 'print {"decision": "block", "reason": "…"}';
  return `exit 2 with the reason on stderr, or ${json}`;
}

export function read(result: RawResult, hook: Hook, view: View): Answer {
  if (result.type === "value") {
    const { type } = hook.handler;
    // A copy, so that it cannot change its rewrite once the guards have seen it.
    if (type === "callback") return fromJson(copyJson(result.value), view);
    return (type === "mcp_tool" ? fromMcpTool : fromModel)(result.value, hook, view);
  }
  if (result.type === "response") {
    if (result.status < 200 || result.status > 299) return { failure: `HTTP status ${result.status}` };
    return result.body.trim() ? fromJson(parseJson(result.body.trim()) ?? result.body, view) : {};
  }
  const answer = fromExit(result, hook, view);
  const passed = answer.decision === undefined || answer.decision === "allow";
  if (passed && !answer.context && rulesFor(view.event).refusal && !(hook.failClosed && answer.failure)) {
    answer.warning ??= nearMiss(result, "Claude Code", howToRefuse(view.event));
  }
  return answer;
}
