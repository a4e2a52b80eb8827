import {
  type CallbackEventName,
  createHooks,
  type Hooks,
  type HooksOptions,
  type Report,
  type Session,
  type SessionOptions,
  type ToolOutcome,
  type Turn,
} from "@crosshook/sdk";
import { onTestFinished, vi } from "vitest";
import { bareEnv, type Scratch } from "../../../../test/support/scratch.ts";
import { scratchForTest } from "../../../../test/support/scratch-for-test.ts";

export { flat, grouped, prints } from "../../../../test/support/hook-files.ts";

export const GROK = "~/.grok/hooks/guard.json";
export const CLAUDE = "~/.claude/settings.json";
export const CURSOR = "~/.cursor/hooks.json";

/** A program that embeds the SDK, in a scratch home and project. */
export interface Host {
  scratch: Scratch;
  hooks: Hooks;
  reports: Report[];
  /** The texts of the reports of one type. */
  said(type: Report["type"]): string[];
  /** Starts a session and its first turn. */
  begin(options?: SessionOptions): Promise<{ session: Session; turn: Turn }>;
  /** Takes a command through the first turn of a new session. */
  run(command?: string, options?: SessionOptions): Promise<ShellOutcome>;
  /** The payloads that hooks have saved with `saves(name)`. */
  saved(name: string): Record<string, unknown>[];
  /** A list to which these events add themselves. */
  hear(...events: CallbackEventName[]): { name: string }[];
}

type ShellOutcome = ToolOutcome<{ command: string }, string>;

export async function embed(files: Record<string, string | object> = {}, options: HooksOptions = {}): Promise<Host> {
  const scratch = scratchForTest();
  for (const [file, content] of Object.entries(files)) scratch.write(file, content);
  const reports: Report[] = [];
  const hooks = await createHooks({
    cwd: scratch.project,
    env: bareEnv(scratch.home),
    systemRoot: scratch.path("~/system"),
    tools: { runCommand: "shell" },
    onReport: (report) => void reports.push(report),
    ...options,
  });
  onTestFinished(async () => {
    vi.useRealTimers();
    await hooks.close();
  });
  const begin: Host["begin"] = async (sessionOptions) => {
    const session = await hooks.startSession(sessionOptions);
    return { session, turn: await session.prompt("go") };
  };
  return {
    scratch,
    hooks,
    reports,
    begin,
    said: (type) => reports.filter((report) => report.type === type).map(({ text }) => text),
    run: async (command, sessionOptions) => shell((await begin(sessionOptions)).turn, command),
    saved: (name) => (scratch.read(`~/${name}`) ?? "").split("\n").slice(0, -1).map(parse),
    hear(...events) {
      const heard: { name: string }[] = [];
      for (const event of events) hooks.on(event, (each) => void heard.push(each));
      return heard;
    },
  };
}

const parse = (line: string) => JSON.parse(line);

export function shell(turn: Turn, command = "ls"): Promise<ShellOutcome> {
  return turn.runTool({ name: "runCommand", input: { command } }, (input) => `ran ${input.command}`);
}

/** A command that adds its payload to a file in the home. */
export const saves = (name: string): string => `cat >> "$HOME/${name}"`;

/** A command that waits until a file appears in the home. */
export const awaits = (name: string): string => `until [ -e "$HOME/${name}" ]; do sleep 0.05; done`;

export const specific = (hookEventName: string, fields: object): object => ({
  hookSpecificOutput: { hookEventName, ...fields },
});

export const never = (): Promise<never> => new Promise(() => {});

export const eventually = <T>(check: () => T | Promise<T>): Promise<T> =>
  vi.waitFor(check, { timeout: 30_000, interval: 25 });

/** Moves fake timers on, and lets a deadline that has passed take effect. */
export async function pass(ms: number): Promise<void> {
  await vi.advanceTimersByTimeAsync(ms);
  await new Promise(setImmediate);
  await new Promise(setImmediate);
}

export function fakeTimers(): void {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
}

/** Checks that work which never answers is given up after this long, and no sooner. It needs `fakeTimers()`. */
export async function endsAfter<T>(ms: number, work: Promise<T>): Promise<T> {
  let ended = false;
  void work.then(() => {
    ended = true;
  });
  await pass(0);
  await pass(ms - 1);
  if (ended) throw new Error(`It ended before ${ms} ms`);
  await pass(1);
  if (!ended) throw new Error(`It had not ended after ${ms} ms`);
  return work;
}

/** One hook file with the events of several. */
export function together(...files: { hooks: object }[]): object {
  return { ...files[0], hooks: Object.assign({}, ...files.map(({ hooks }) => hooks)) };
}
