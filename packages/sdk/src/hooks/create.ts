import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import {
  type Adapter,
  type Callbacks,
  CrosshookError,
  type Hook,
  type Launcher,
  type Problem,
  type Reply,
} from "@crosshook/core";
import { attempt } from "@crosshook/core/adapter";
import type { On } from "../callbacks/on.ts";
import { Registry } from "../callbacks/registry.ts";
import { builtInAdapters } from "../engine/adapters.ts";
import { createLauncher } from "../launch/index.ts";
import { Channel } from "../session/channel.ts";
import { Reporter } from "../session/report.ts";
import { LiveSession } from "../session/session.ts";
import type { Session, SessionOptions } from "../session/types.ts";
import { type Engine, Workspace } from "../session/workspace.ts";
import { checkOptions } from "./check-options.ts";
import { Guests } from "./guests.ts";
import type { HooksOptions } from "./options.ts";
import { DeclaredTools } from "./tools.ts";

/** A hook engine. Any number of sessions can share one. */
export interface Hooks extends AsyncDisposable {
  on: On;
  /** Adds `grokCallbacks(…)` or `claudeCallbacks(…)`, and returns a function that takes them out. */
  use(callbacks: Callbacks): () => void;
  /** Reads the hook files of the session's folder, and raises SessionStart. */
  startSession(options?: SessionOptions): Promise<Session>;
  /** The hooks in the files of the engine's folder, whatever their state, and what is wrong with those files. */
  list(): { hooks: Hook[]; problems: readonly Problem[] };
  /** Reads the files again, for running sessions too. */
  reload(): void;
  /** Switches a file's hook on or off in all this engine's sessions. No file changes. */
  setEnabled(id: string, enabled: boolean): void;
  /** Answers a payload of a real agent that runs the loop, and its own hook files, itself. */
  respond(host: string, payload: object, options?: { signal?: AbortSignal }): Promise<Reply>;
  /** Ends every session. After it, nothing of the engine keeps the process alive. */
  close(): Promise<void>;
}

/** Makes an engine that runs the hook files of Grok, Claude Code and Cursor, and the host's own callbacks. */
export async function createHooks(given: HooksOptions = {}): Promise<Hooks> {
  checkOptions("createHooks", given);
  const cwd = attempt(() => resolve(given.cwd ?? ""));
  if (!cwd)
    throw new CrosshookError('The current folder has been deleted, or cannot be read. Give an absolute path as "cwd".');
  const options = { ...given, cwd };
  const registry = new Registry();
  const tools = new DeclaredTools(options.tools ?? {});
  const ownLauncher = createLauncher();
  const { adapters = builtInAdapters, launcher: hosts } = options;
  // Launches share their environment, and the host's launcher may well change what it is given.
  const launcher: Launcher = hosts ? (launch) => hosts({ ...launch, env: { ...launch.env } }) : ownLauncher;
  const engine: Engine = { adapters, registry, tools, launcher, chosen: new Map(), loads: 0, choices: 0 };
  // Each session reports the problems of its own files.
  const own = new Workspace(engine, options, () => {});
  const sessions = new Map<LiveSession, Workspace>();
  let closing: Promise<void> | undefined;

  function open(id: string, place: SessionOptions, agent?: Adapter): Channel {
    if (closing) throw new CrosshookError("This engine is closed. Make another with createHooks().");
    const set = Object.entries(place).filter(([, value]) => value !== undefined);
    const inheritsEnv = place.home !== undefined && !place.env;
    const merged = { ...options, ...Object.fromEntries(set), cwd: resolve(options.cwd, place.cwd ?? ""), inheritsEnv };
    const reporter = new Reporter(merged.onReport, id);
    const workspace = new Workspace(engine, merged, reporter.problem);
    workspace.files();
    return new Channel(workspace, reporter, agent);
  }

  const guests = new Guests(adapters, options, open);
  const list = () => ({ hooks: own.lanes().flatMap(({ hooks }) => hooks), problems: own.files().problems });
  function close(): Promise<void> {
    const ends = () => [guests.close(), ...[...sessions.keys()].map((session) => session.end())];
    closing ??= Promise.all(ends()).then(() => ownLauncher.close());
    return closing;
  }

  own.files();
  return {
    on: registry.on,
    use: (callbacks) => registry.use(callbacks),
    async startSession(sessionOptions = {}) {
      checkOptions("startSession", sessionOptions);
      const { id = randomUUID(), model, permissionMode } = sessionOptions;
      const channel = open(id, sessionOptions);
      const { workspace } = channel;
      const { cwd } = workspace.options;
      const info = { id, cwd, roots: [cwd], model, permissionMode };
      const session: LiveSession = new LiveSession(channel, info, sessionOptions, () => {
        sessions.delete(session);
        workspace.close();
      });
      sessions.set(session, workspace);
      await session.start();
      return session;
    },
    list,
    reload() {
      engine.loads++;
      for (const workspace of [own, ...sessions.values()]) workspace.files();
    },
    setEnabled(id, enabled) {
      const all = [...list().hooks, ...[...sessions.keys()].flatMap((session) => session.list())];
      const hook = all.find((each) => each.id === id);
      if (!hook) throw new CrosshookError(`No hook has the id ${JSON.stringify(id)}. Take one from list().`);
      if (hook.source.enforced && !enabled)
        throw new CrosshookError(`${hook.name} is managed, and cannot be disabled.`);
      engine.chosen.set(id, enabled);
      engine.choices++;
    },
    respond: (host, payload, { signal } = {}) => guests.respond(host, payload, signal),
    close,
    [Symbol.asyncDispose]: close,
  };
}
