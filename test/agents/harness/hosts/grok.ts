import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { chatCompletionsApi } from "../apis/chat-completions.ts";
import { defineHost, type Host, type Session } from "../host.ts";
import { agentPaths } from "../install.ts";
import { launch } from "../launch.ts";
import { startModel, textsUnder } from "../model.ts";
import { inFolder, type Tools } from "../script.ts";

const tools: Tools = {
  shell: (command, cwd) => ({
    tool: "run_terminal_command",
    input: { command: inFolder(command, cwd), description: "run" },
  }),
  write: (file_path, content) => ({ tool: "write", input: { file_path, content } }),
  read: (target_file) => ({ tool: "read_file", input: { target_file } }),
};

/** Grok's terminal interface draws hooks' messages and failures from these records. A headless run prints none. */
function hookRecords({ scratch, env }: Session): string[] {
  const folder = join(env.GROK_HOME ?? scratch.path("~/.grok"), "sessions");
  if (!existsSync(folder)) return [];
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((file) => file.endsWith("updates.jsonl"))
    .flatMap((file) => readFileSync(join(folder, file), "utf8").split("\n"))
    .filter((line) => line.includes('"sessionUpdate":"hook_'));
}

export const grok: Host = defineHost("grok", async (session) => {
  const earlier = new Set(hookRecords(session));
  const model = await startModel(chatCompletionsApi, tools, session.steps, session.cwd);
  const url = `${model.url}/v1`;
  const { output, messages } = await launch(session, {
    command: [
      agentPaths.grok,
      ...["--single", session.prompt, "--model", "mock", "--output-format", "streaming-json"],
      ...(session.permissions === "bypass" ? ["--always-approve"] : []),
      ...(session.trusted ? ["--trust"] : []),
      ...session.args,
    ],
    env: {
      XAI_API_KEY: "dummy",
      GROK_MODELS_BASE_URL: url,
      GROK_XAI_API_BASE_URL: url,
      GROK_CLI_CHAT_PROXY_BASE_URL: url,
      GROK_DISABLE_AUTOUPDATER: "1",
      GROK_TELEMETRY_ENABLED: "0",
      GROK_TELEMETRY_TRACE_UPLOAD: "0",
    },
  }).finally(model.close);
  const records = hookRecords(session).flatMap((line) => (earlier.has(line) ? [] : JSON.parse(line).params.update));
  const userSaw = [
    ...textsUnder(messages, ["data", "content", "text"]),
    ...textsUnder(records, ["message", "runs", "status", "error"]),
    output.stderr,
  ].join("\n");
  // A headless Grok cancels its own prompt, and the turn with it.
  return { ...output, ...model.report(), userSaw, asked: userSaw.includes("User cancelled the execution") };
});
