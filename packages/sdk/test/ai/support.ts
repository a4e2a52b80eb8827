import { createHooks } from "@crosshook/sdk";
import { withHooks } from "@crosshook/sdk/ai";
import { generateText, simulateReadableStream, stepCountIs, streamText, tool } from "ai";
import { MockLanguageModelV3 } from "ai/test";
import { onTestFinished } from "vitest";
import { z } from "zod";
import { bareEnv } from "../../../../test/support/scratch.ts";
import { scratchForTest } from "../../../../test/support/scratch-for-test.ts";

const usage = { inputTokens: {}, outputTokens: {} };

/** A model that calls `run` with each of these inputs in turn, and then has nothing to say. */
export function modelCalling(inputs) {
  let step = 0;
  function next() {
    const input = inputs[step++];
    const call = { type: "tool-call", toolCallId: `call-${step}`, toolName: "run", input: JSON.stringify(input) };
    return { content: input ? [call] : [], finishReason: { unified: input ? "tool-calls" : "stop" }, usage };
  }
  return new MockLanguageModelV3({
    doGenerate: async () => ({ ...next(), warnings: [] }),
    async doStream() {
      const { content, ...finish } = next();
      return { stream: simulateReadableStream({ chunks: [...content, { type: "finish", ...finish }] }) };
    },
  });
}

export const RUNNERS = {
  generateText: async (settings) => ({ steps: (await generateText(settings)).steps }),
  async streamText(settings) {
    const result = streamText(settings);
    const parts = [];
    for await (const part of result.fullStream) parts.push(part);
    return { parts, steps: parts.at(-1).type === "abort" ? [] : await result.steps };
  },
};

/** An engine in a scratch home whose one tool, `run`, is a shell. */
export async function agent(runner, { files = {}, ...sessionOptions } = {}) {
  const scratch = scratchForTest();
  for (const [file, content] of Object.entries(files)) scratch.write(file, content);
  const hooks = await createHooks({
    cwd: scratch.project,
    env: bareEnv(scratch.home),
    systemRoot: scratch.tmp,
    tools: { run: { action: "shell", fields: { command: "cmd" } } },
    onReport() {},
  });
  onTestFinished(hooks.close);
  const session = await hooks.startSession(sessionOptions);
  const ran = [];
  const shell = tool({
    inputSchema: z.object({ cmd: z.string().max(20) }),
    execute({ cmd }) {
      ran.push(cmd);
      return { out: `ran ${cmd}` };
    },
  });

  /** Runs a turn in which the model gives these commands. `read` is what it was sent of each. */
  async function play(commands, changes = {}, settings = {}) {
    const model = modelCalling(commands.map((cmd) => ({ cmd })));
    const turn = await session.prompt("Go");
    const hooked = withHooks(turn, { tools: { run: { ...shell, ...changes } }, stopWhen: stepCountIs(9), ...settings });
    const { steps, parts } = await RUNNERS[runner]({ model, prompt: "Go", ...hooked });
    const requests = [...model.doGenerateCalls, ...model.doStreamCalls];
    const read = requests.at(-1).prompt.flatMap(({ role, content }) => (role === "tool" ? content[0].output : []));
    const ends = steps.flatMap(({ content }) => content.filter(({ type }) => /^tool-(result|error)$/.test(type)));
    return { turn, read, ends, parts, requests: requests.length };
  }
  return { hooks, session, shell, ran, play };
}
