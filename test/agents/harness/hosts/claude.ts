import type { Writable } from "node:stream";
import type { Env, Scratch } from "../../../support/scratch.ts";
import { messagesApi } from "../apis/messages.ts";
import { defineHost, type Host, type Session, type Step } from "../host.ts";
import { agentPaths } from "../install.ts";
import { launch, scratchEnv } from "../launch.ts";
import { type Model, startModel, textsUnder } from "../model.ts";
import { inFolder, type Tools } from "../script.ts";

export const CLAUDE_MODEL = "claude-sonnet-4-6";

// Claude Code refuses its bypass mode to root, which a user namespace makes of everyone. An allow list stands in.
const ALLOWED =
  "Bash,Read,Write,Edit,NotebookEdit,Glob,Grep,WebFetch,WebSearch,Agent,Skill,TodoWrite,TaskCreate,TaskUpdate";

const tools: Tools = {
  shell: (command, cwd) => ({ tool: "Bash", input: { command: inFolder(command, cwd) } }),
  write: (file_path, content) => ({ tool: "Write", input: { file_path, content } }),
  read: (file_path) => ({ tool: "Read", input: { file_path } }),
};

/** The mock model on its own, for driving Claude through its Agent SDK. Close it when done. */
export const startClaudeModel = (steps: Step[], cwd: string): Promise<Model> =>
  startModel(messagesApi, tools, steps, cwd);

/** Claude's whole environment. */
export const claudeEnv = (scratch: Scratch, model: Model): Env => ({
  ...scratchEnv(scratch),
  CLAUDE_CODE_TMPDIR: scratch.tmp,
  XDG_RUNTIME_DIR: scratch.tmp,
  ANTHROPIC_BASE_URL: model.url,
  ANTHROPIC_API_KEY: "dummy",
  CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
  DISABLE_AUTOUPDATER: "1",
});

/** A headless run executes project hooks whatever this record says. */
function recordTrust({ scratch, cwd, env, trusted }: Session): void {
  const file = `${env.CLAUDE_CONFIG_DIR ?? "~"}/.claude.json`;
  const state = JSON.parse(scratch.read(file) ?? "{}");
  const projects = { ...state.projects, [cwd]: { ...state.projects?.[cwd], hasTrustDialogAccepted: trusted } };
  scratch.write(file, { ...state, hasCompletedOnboarding: true, projects });
}

interface Message {
  type: string;
  subtype?: string;
  outcome?: string;
  request_id?: string;
  request?: { subtype: string };
}

const line = (message: object) => `${JSON.stringify(message)}\n`;
const isPrompt = (message: Message) => message.request?.subtype === "can_use_tool";

function actAsUser(message: Message, stdin: Writable): void {
  if (message.type === "result") stdin.end();
  if (!isPrompt(message)) return;
  const response = { behavior: "deny", message: "The user declined." };
  const { request_id } = message;
  stdin.write(line({ type: "control_response", response: { subtype: "success", request_id, response } }));
}

function shown(message: Message): string[] {
  // Of a hook's own output the interface shows only a failure's.
  if (message.subtype === "hook_response") return message.outcome === "error" ? textsUnder(message, ["stderr"]) : [];
  if (message.type === "user") return [];
  return textsUnder(message, ["message", "content", "text", "request", "decision_reason"]);
}

export const claude: Host = defineHost("claude", async (session) => {
  recordTrust(session);
  const model = await startClaudeModel(session.steps, session.cwd);
  const { output, messages } = await launch(session, {
    command: [
      agentPaths.claude,
      ...["--print", "--model", CLAUDE_MODEL, "--permission-mode", "default", "--permission-prompt-tool", "stdio"],
      ...["--input-format", "stream-json", "--output-format", "stream-json", "--verbose", "--include-hook-events"],
      ...(session.permissions === "bypass" ? [`--allowedTools=${ALLOWED}`] : []),
      ...session.args,
    ],
    env: claudeEnv(session.scratch, model),
    input: line({ type: "user", message: { role: "user", content: session.prompt } }),
    onMessage: actAsUser,
  }).finally(model.close);
  const userSaw = [...messages.flatMap(shown), output.stderr].join("\n");
  return { ...output, ...model.report(), userSaw, asked: messages.some(isPrompt) };
});
