import type { Env, Scratch } from "../../support/scratch.ts";
import type { CursorResult, CursorStep } from "./cursor/steps.ts";

export type HostName = "claude" | "grok" | "cursor" | "codex" | "gemini";

/** A call to one of the agent's own tools. Codex takes a string as a free-form call, and has namespaces. */
export interface ToolCall {
  tool: string;
  input: object | string;
  namespace?: string;
}

/** One reply of the mock model: a call, several calls at once, a final text, or an HTTP error. */
export type Reply = ToolCall | { parallel: ToolCall[] } | { text: string } | { status: number };

/** What the model does on one turn. Paths are relative to the folder in which the agent starts. */
export type Step =
  | { shell: string; cwd?: string }
  /** Claude will not overwrite a file that it has not read. Under Codex the content ends with a newline. */
  | { write: string; content: string }
  /** Codex has no tool for this, and runs `cat`. */
  | { read: string }
  /** Contents by path: one `apply_patch` under Codex, and a write for each file elsewhere. */
  | { patch: Record<string, string> }
  /** Cursor takes only `text`, and has its own kind of step for the rest. */
  | Reply
  | { cursor: CursorStep };

export interface RunOptions {
  /** Past the last step the model says "done". */
  steps?: Step[];
  prompt?: string;
  /** Where the agent starts, as a path of the scratch. Default: the project. */
  cwd?: string;
  env?: Env;
  /** More arguments for the agent's program. Cursor has none. */
  args?: string[];
  /** Whether the host trusts the folder. Default: true, which under Grok is saved in the store that crosshook reads. */
  trusted?: boolean;
  /**
   * Whether the host's own permission prompt is bypassed (the default) or in force. Every prompt is declined, except
   * that a bypassing Grok approves its own, even one that a hook asked for.
   */
  permissions?: "bypass" | "prompt";
  /** Keeps Codex's review of each hook in force, so that only hooks with a stored hash run. Default: false. */
  hookTrust?: boolean;
  timeoutMs?: number;
}

export interface RunResult {
  /** All text that was sent to the model, without the model's own words and calls. */
  modelSaw: string;
  /** What the user was shown, as far as a run without a terminal tells. */
  userSaw: string;
  /** How many replies the model gave. */
  turns: number;
  /** Whether the host put a permission prompt to the user. */
  asked: boolean;
  /** When each turn began, in milliseconds. The gap between two is what a tool call cost. */
  requestTimes: number[];
  /** The body of each request to the model. Cursor makes none. */
  requests: unknown[];
  /** Under Cursor, what came of each tool call and event. */
  played?: CursorResult[];
  exitCode: number | null;
  stdout: string;
  stderr: string;
  ms: number;
}

/** A real agent. */
export interface Host {
  name: HostName;
  /** Runs one session to its end. Rejects if the agent outlasts `timeoutMs`. */
  run(scratch: Scratch, options?: RunOptions): Promise<RunResult>;
}

/** A run's options with the defaults filled in, and `cwd` absolute. */
export type Session = Required<RunOptions> & { scratch: Scratch };

export function defineHost(name: HostName, drive: (session: Session) => Promise<RunResult>): Host {
  return {
    name,
    async run(scratch, options = {}) {
      const { steps = [], prompt = "go", cwd = ".", env = {}, args = [] } = options;
      const { trusted = true, permissions = "bypass", hookTrust = false, timeoutMs = 60_000 } = options;
      return drive({
        scratch,
        steps,
        prompt,
        cwd: scratch.path(cwd),
        env,
        args,
        trusted,
        permissions,
        hookTrust,
        timeoutMs,
      });
    },
  };
}
