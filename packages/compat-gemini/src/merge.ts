import {
  type Answer,
  asObject,
  asStrings,
  type Hook,
  type JsonObject,
  joinTexts,
  type Run,
  valueAt,
} from "@crosshook/core/adapter";

export function isSequential({ document, path = [] }: Hook): boolean {
  return valueAt(document?.value, [...path.slice(0, -2), "sequential"]) === true;
}

/** One group that asks for it puts all the hooks of the event in a row. */
export function serial(hooks: readonly Hook[]): boolean {
  return hooks.some((hook) => hook.state === "active" && isSequential(hook));
}

/** The next hook in a row sees a rewrite laid over the input key by key, and context after the prompt. */
export function chain(payload: JsonObject, { event, answer }: Run): JsonObject {
  const over = (key: string, value: JsonObject) => ({ ...payload, [key]: { ...asObject(payload[key]), ...value } });
  if (answer.updatedInput) return over("tool_input", answer.updatedInput);
  if (answer.extra?.llm_request) return over("llm_request", asObject(answer.extra.llm_request));
  if (event === "BeforeAgent" && answer.context)
    return { ...payload, prompt: `${payload.prompt}\n\n${answer.context}` };
  return payload;
}

function uniteToolConfigs(answers: readonly Answer[]): Answer[] {
  const configs = answers.map(({ extra }) => asObject(extra?.toolConfig));
  const mode = ["NONE", "ANY"].find((word) => configs.some((config) => config.mode === word)) ?? "AUTO";
  const names = mode === "NONE" ? [] : configs.flatMap((config) => asStrings(config.allowedFunctionNames));
  const extra = { toolConfig: { mode, allowedFunctionNames: [...new Set(names)].sort() } };
  return answers.map((answer) => (answer.extra ? { ...answer, extra } : answer));
}

/** On the model's events a later decision overwrites an earlier one. */
function keepLastDecision(answers: readonly Answer[]): Answer[] {
  const last = answers.findLast(({ decision }) => decision !== undefined);
  return answers.map((answer) =>
    answer.decision === "block" && answer !== last ? { ...answer, decision: undefined } : answer,
  );
}

/** A refusal takes along the reasons of the hooks that let the event pass, and after a tool it drops all context. */
function gatherOnRefusal(answers: readonly Answer[], event: string): readonly Answer[] {
  const refusal = answers.findLast(({ decision }) => decision === "deny" || decision === "block");
  if (!refusal) return answers;
  const passing = answers.filter(({ decision = "none" }) => decision === "none");
  const reason = joinTexts([refusal, ...passing].map((answer) => answer.reason));
  return answers.map((answer) => ({
    ...answer,
    ...(answer === refusal && { reason }),
    ...(event === "AfterTool" && { context: undefined }),
  }));
}

export function reconcile(runs: readonly Run[]): readonly Answer[] {
  const event = runs[0]?.event ?? "";
  const answers = runs.map(({ answer }) => answer);
  if (event === "BeforeToolSelection") return uniteToolConfigs(answers);
  return event.endsWith("Model") ? keepLastDecision(answers) : gatherOnRefusal(answers, event);
}
