import type { LanguageModel } from "ai";
import { MockLanguageModelV3 } from "ai/test";

const SCRIPT = [
  { tool: "runCommand", input: { command: "rm -r data" } },
  { tool: "saveFile", input: { file: "config.json", text: '{"port":8080,"data":"data"}' } },
  { tool: "runCommand", input: { command: "cat config.json; ls" } },
  "The shop is on port 8080.",
  // The model gets this far only if a stop gate sends it back.
  { tool: "readFile", input: { path: "README.md" } },
  { tool: "saveFile", input: { file: "README.md", text: "The shop listens on port 8080.\n" } },
  "The README says 8080 too.",
];

const usage = {
  inputTokens: { total: 0, noCache: 0, cacheRead: 0, cacheWrite: 0 },
  outputTokens: { total: 0, text: 0, reasoning: 0 },
};

/** A model that plays the same turn, whatever it is told. */
export function scriptedModel(): LanguageModel {
  const steps = SCRIPT.values();
  return new MockLanguageModelV3({
    async doGenerate() {
      const step = steps.next().value ?? "I have nothing to add.";
      const isText = typeof step === "string";
      const part = isText
        ? ({ type: "text", text: step } as const)
        : ({
            type: "tool-call",
            toolCallId: crypto.randomUUID(),
            toolName: step.tool,
            input: JSON.stringify(step.input),
          } as const);
      return {
        content: [part],
        finishReason: { unified: isText ? "stop" : "tool-calls", raw: undefined },
        usage,
        warnings: [],
      };
    },
  });
}
