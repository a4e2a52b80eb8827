import { type ModelApi, NOT_FOUND, type Part, type Response, textsUnder } from "../model.ts";

interface Body {
  model: string;
  stream?: boolean;
  tools?: unknown[];
  system?: unknown;
  messages: { role: string }[];
}

/** Anthropic's Messages API, for Claude Code. */
export const messagesApi: ModelApi<Body> = {
  aside(route, body) {
    if (route.endsWith("/count_tokens")) return { json: { input_tokens: 10 } };
    if (route !== "/v1/messages") return NOT_FOUND;
    // Titles and prompt hooks are asked for without tools.
    return body.tools?.length ? undefined : reply([{ text: '{"ok":true}' }], 0, body);
  },
  reply,
  texts: ({ system, messages }) =>
    textsUnder([system, messages.filter(({ role }) => role !== "assistant")], ["text", "content"]),
};

function reply(parts: Part[], turn: number, { model, stream }: Body): Response {
  const content = parts.map((part, index) =>
    "tool" in part
      ? { type: "tool_use", id: `toolu_${turn}_${index}`, name: part.tool, input: part.input }
      : { type: "text", text: part.text },
  );
  const ending = { stop_reason: parts.some((part) => "tool" in part) ? "tool_use" : "end_turn", stop_sequence: null };
  const usage = { input_tokens: 10, output_tokens: 5 };
  const message = { id: `msg_${turn}`, type: "message", role: "assistant", model, usage };
  if (!stream) return { json: { ...message, content, ...ending } };

  const blocks = content.flatMap((block, index) => {
    const [empty, delta] =
      block.type === "text"
        ? [{ text: "" }, { type: "text_delta", text: block.text }]
        : [{ input: {} }, { type: "input_json_delta", partial_json: JSON.stringify(block.input) }];
    return [
      { type: "content_block_start", index, content_block: { ...block, ...empty } },
      { type: "content_block_delta", index, delta },
      { type: "content_block_stop", index },
    ];
  });
  return {
    events: [
      { type: "message_start", message: { ...message, content: [], stop_reason: null } },
      ...blocks,
      { type: "message_delta", delta: ending, usage },
      { type: "message_stop" },
    ],
  };
}
