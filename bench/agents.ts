import { pathToFileURL } from "node:url";
import { agentPaths, CLAUDE_MODEL, claude, claudeEnv, grok, startClaudeModel } from "../test/agents/harness/index.ts";
import { createScratch, type Scratch } from "../test/support/scratch.ts";
import { measure } from "./row.ts";
import { commands, writeGate } from "./workload.ts";

/** What hooks add to one tool call in the real agents, in milliseconds. */
export type Added = Record<"claude1" | "claude5" | "grok1" | "grok5" | "callback", number>;

const WARM_UP = 3;
const CALLS = 40;
const TOTAL = WARM_UP + CALLS;
const each = <T>(step: (index: number) => T) => Array.from({ length: TOTAL }, (_, index) => step(index));
const shellSteps = each((index) => ({ shell: `true ${index}` }));

function expectCount(what: string, found: number, wanted: number): void {
  if (found !== wanted) throw new Error(`There were ${found} ${what}, not ${wanted}`);
}

/** A call's cost is the gap between two requests to the model. A session's sample is their median. */
const gaps = (session: (scratch: Scratch) => Promise<number[]>) => async () => {
  const scratch = createScratch();
  const times = await session(scratch).finally(scratch.remove);
  expectCount("requests to the model", times.length, TOTAL + 1);
  return measure(times.slice(WARM_UP + 1).map((time, index) => time - (times[WARM_UP + index] as number))).medianMs;
};

const inClaude = (count: number) =>
  gaps(async (scratch) => {
    writeGate(scratch, "claude", commands(count));
    const { requestTimes, stdout } = await claude.run(scratch, { steps: shellSteps, timeoutMs: 120_000 });
    expectCount("hook runs", stdout.split('"subtype":"hook_response"').length - 1, TOTAL * count);
    return requestTimes;
  });

const inGrok = (count: number) =>
  gaps(async (scratch) => {
    writeGate(scratch, "grok", commands(count));
    // Grok gives up on a model that repeats one call.
    const steps = each((index) => ({ read: scratch.write(`${index}.txt`, `${index}\n`) }));
    const { requestTimes, userSaw } = await grok.run(scratch, { steps, timeoutMs: 120_000 });
    expectCount("hook runs", userSaw.match(/^success$/gm)?.length ?? 0, TOTAL * count);
    return requestTimes;
  });

const inAgentSdk = (count: 0 | 1) =>
  gaps(async (scratch) => {
    const { query } = await import(pathToFileURL(agentPaths.claudeSdk).href);
    const model = await startClaudeModel(shellSteps, scratch.project);
    let calls = 0;
    const callback = async () => {
      calls++;
      return {};
    };
    const options = {
      cwd: scratch.project,
      model: CLAUDE_MODEL,
      permissionMode: "default",
      allowedTools: ["Bash"],
      hooks: count ? { PreToolUse: [{ matcher: "Bash", hooks: [callback] }] } : {},
      pathToClaudeCodeExecutable: agentPaths.claude,
      env: claudeEnv(scratch, model),
    };
    try {
      for await (const _ of query({ prompt: "go", options }));
    } finally {
      model.close();
    }
    expectCount("callback runs", calls, TOTAL * count);
    return model.report().requestTimes;
  });

/** Each session with hooks stands next to the one without that it is held against. */
const SESSIONS = {
  claude1: inClaude(1),
  claude0: inClaude(0),
  claude5: inClaude(5),
  callback: inAgentSdk(1),
  sdk0: inAgentSdk(0),
  grok1: inGrok(1),
  grok0: inGrok(0),
  grok5: inGrok(5),
};

/** Measures the real agents in rounds, so that others can take turns with them: a machine drifts by more than hooks add. */
export class Agents {
  readonly #rounds: Record<keyof typeof SESSIONS, number>[] = [];

  async round(): Promise<void> {
    const sessions = Object.entries(SESSIONS);
    const gaps: Record<string, number> = {};
    for (const [name, session] of this.#rounds.length % 2 ? sessions.toReversed() : sessions)
      gaps[name] = await session();
    this.#rounds.push(gaps as Record<keyof typeof SESSIONS, number>);
  }

  /** The result, once there have been at least this many rounds. */
  async added(rounds: number): Promise<Added> {
    while (this.#rounds.length < rounds) await this.round();
    const added = (name: keyof Added, base: keyof typeof SESSIONS) =>
      measure(this.#rounds.map((gaps) => gaps[name] - gaps[base])).medianMs;
    return {
      claude1: added("claude1", "claude0"),
      claude5: added("claude5", "claude0"),
      grok1: added("grok1", "grok0"),
      grok5: added("grok5", "grok0"),
      callback: added("callback", "sdk0"),
    };
  }
}
