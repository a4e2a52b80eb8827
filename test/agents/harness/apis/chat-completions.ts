import { type ModelApi, NOT_FOUND, type Part, type Response, textsUnder } from "../model.ts";

// Long enough for Grok to accept it as a compaction summary.
const SUMMARY = "A summary of the conversation so far. ".repeat(30);

/** The Chat Completions API, for Grok. */
export const chatCompletionsApi: ModelApi<{ messages: { role: string }[] }> = {
  aside(route, _body, { headers }) {
    if (route.endsWith("/models")) return { json: { object: "list", data: [{ id: "mock", object: "model" }] } };
    if (!route.endsWith("/chat/completions")) return NOT_FOUND;
    return headers["x-grok-turn-idx"] ? undefined : reply([{ text: SUMMARY }], 0);
  },
  reply,
  texts: ({ messages }) =>
    textsUnder(
      messages.filter(({ role }) => role !== "assistant"),
      ["text", "content"],
    ),
};

function reply(parts: Part[], turn: number): Response {
  const calls = parts
    .filter((part) => "tool" in part)
    .map(({ tool, input }, index) => ({
      index,
      id: `call_${turn}_${index}`,
      type: "function",
      function: { name: tool, arguments: JSON.stringify(input) },
    }));
  const said = calls.length ? { tool_calls: calls } : { content: textsUnder(parts, ["text"]).join("") };
  const chunk = { id: `reply_${turn}`, object: "chat.completion.chunk", created: 1, model: "mock" };
  const ending = { index: 0, delta: {}, finish_reason: calls.length ? "tool_calls" : "stop" };
  return {
    events: [
      { ...chunk, choices: [{ index: 0, delta: { role: "assistant", ...said } }] },
      { ...chunk, choices: [ending], usage: { prompt_tokens: 10, completion_tokens: 1, total_tokens: 11 } },
      "[DONE]",
    ],
  };
}
