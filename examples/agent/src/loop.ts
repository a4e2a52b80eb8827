import type { Session } from "@crosshook/sdk";
import { withHooks } from "@crosshook/sdk/ai";
import { generateText, type LanguageModel, type ModelMessage, type ToolSet } from "ai";
import { print, showMessages } from "./terminal.ts";

interface Means {
  model: LanguageModel;
  tools: ToolSet;
  signal: AbortSignal;
}

/** Runs one turn: the prompt's gate, the model and its tools, and the stop gate, which may send the model back. */
export async function answer(session: Session, prompt: string, { model, tools, signal }: Means): Promise<void> {
  const turn = await session.prompt(prompt, { signal });
  const messages: ModelMessage[] = [{ role: "user", content: [prompt, ...turn.context].join("\n\n") }];
  try {
    // A refused prompt has ended its turn already.
    while (!turn.ended) {
      // Without `stopWhen` this is one step, which can be shown before the next begins.
      const step = await generateText({
        model,
        messages,
        experimental_onToolCallStart: ({ toolCall }) =>
          print(`${toolCall.toolName} ${JSON.stringify(toolCall.input)}`, "* "),
        ...withHooks(turn, { tools }),
      });
      showMessages(step.response.messages);
      messages.push(...step.response.messages);
      if (step.toolCalls.length > 0) continue;
      const next = await turn.stop(step.text);
      if (next.continue) messages.push({ role: "user", content: next.feedback });
    }
  } catch (error) {
    if (!signal.aborted) {
      turn.fail({ error: "unknown", details: String(error) });
      print(`The turn failed: ${error}`);
    }
  }
  if (signal.aborted) print("Interrupted.");
}
