import { type ModelApi, type Part, textsUnder } from "../model.ts";

const TEXT_KEYS = ["parts", "text", "functionResponse", "response", "output", "error"];

/** Google's generateContent API, for Gemini CLI. */
export const generateContentApi: ModelApi<{ systemInstruction?: unknown; contents: { role: string }[] }> = {
  aside(route) {
    if (route.endsWith(":streamGenerateContent")) return undefined;
    return { json: route.endsWith(":countTokens") ? { totalTokens: 10 } : candidate([{ text: "{}" }]) };
  },
  reply: (parts) => ({ events: [candidate(parts)] }),
  texts: ({ systemInstruction, contents }) =>
    textsUnder([systemInstruction, contents.filter(({ role }) => role !== "model")], TEXT_KEYS),
};

function candidate(said: Part[]): object {
  const parts = said.map((part) => ("tool" in part ? { functionCall: { name: part.tool, args: part.input } } : part));
  return {
    candidates: [{ index: 0, content: { role: "model", parts }, finishReason: "STOP" }],
    usageMetadata: { promptTokenCount: 10, candidatesTokenCount: 1, totalTokenCount: 11 },
  };
}
