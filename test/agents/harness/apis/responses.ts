import { type ModelApi, NOT_FOUND, type Part, textsUnder } from "../model.ts";

/** OpenAI's Responses API, for Codex. */
export const responsesApi: ModelApi<{ instructions?: string; input: { role?: string }[] }> = {
  aside: (route, _body, { method }) => (method === "POST" && route.endsWith("/responses") ? undefined : NOT_FOUND),
  reply(parts, turn) {
    const id = `resp_${turn}`;
    const items = parts.map((part, index) => outputItem(part, `${turn}_${index}`));
    return {
      events: [
        { type: "response.created", response: { id } },
        ...items.map((item) => ({ type: "response.output_item.done", item })),
        {
          type: "response.completed",
          response: { id, usage: { input_tokens: 10, output_tokens: 0, total_tokens: 10 } },
        },
      ],
    };
  },
  texts: ({ instructions, input }) =>
    textsUnder([instructions, input.filter(({ role }) => role !== "assistant")], ["text", "content", "output"]),
};

function outputItem(part: Part, serial: string): object {
  if ("text" in part) {
    const content = [{ type: "output_text", text: part.text }];
    return { type: "message", id: `msg_${serial}`, role: "assistant", content };
  }
  const call = { call_id: `call_${serial}`, name: part.tool, namespace: part.namespace };
  return typeof part.input === "string"
    ? { type: "custom_tool_call", ...call, input: part.input }
    : { type: "function_call", ...call, arguments: JSON.stringify(part.input) };
}
