import { randomUUID } from "node:crypto";
import { resolve } from "node:path";
import {
  CrosshookError,
  type EventBody,
  escapeForModel,
  type Hook,
  isRefusal,
  type Outcome,
  type SessionInfo,
  type Subagent,
} from "@crosshook/core";
import { withoutControls } from "@crosshook/core/adapter";
import type { FrontMatter } from "../hooks/front-matter.ts";
import type { HookControl } from "../manage/control/control.ts";
import { announceEnd, announceStart } from "./announce.ts";
import { unlessAborted } from "./background.ts";
import { Channel } from "./channel.ts";
import { unknownInFilters } from "./own-names.ts";
import { Records } from "./records.ts";
import { LiveTurn } from "./turn.ts";
import type { Session, SessionOptions, SessionState, SubagentOptions, Turn, TurnOptions } from "./types.ts";

const IDLE_MS = 60_000;

/** A hook's reason, which the host may show to the user or to the model. */
const forAnyone = (reason: string) => escapeForModel(withoutControls(reason));

export class LiveSession implements Session {
  blocked?: string;
  readonly #channel: Channel;
  readonly #records: Records;
  readonly #options: SessionOptions;
  readonly #onEnd: () => void;
  readonly #subagents = new Set<LiveSession>();
  /** Replaced, never changed: reports that wait in the queue hold earlier ones. */
  #info: SessionInfo;
  #turn?: LiveTurn;
  #idle?: NodeJS.Timeout;
  #ending?: Promise<void>;

  constructor(channel: Channel, info: SessionInfo, options: SessionOptions, onEnd: () => void) {
    this.#channel = channel;
    this.#records = new Records(channel);
    this.#options = options;
    this.#onEnd = onEnd;
    const transcripts = this.#records.paths;
    this.#info = info.subagent ? { ...info, subagent: { ...info.subagent, transcripts } } : { ...info, transcripts };
  }

  get id(): string {
    return this.#info.id;
  }

  start(): Promise<void> {
    return announceStart(this.#channel, this.#options.source ?? "startup", this.#info);
  }

  async prompt(text: string, options: TurnOptions = {}): Promise<Turn> {
    const turn = this.#startTurn(options);
    await turn.submit(text, options.observeOnly === true || this.#info.subagent !== undefined, this.blocked);
    return turn;
  }

  resume(options: TurnOptions = {}): Turn {
    const turn = this.#startTurn(options);
    turn.context = this.#channel.reminders([]);
    if (this.blocked) turn.abandon();
    return turn;
  }

  async startSubagent({ type, id = randomUUID(), description, frontMatter }: SubagentOptions): Promise<Session> {
    this.#checkOpen();
    const { workspace, reporter } = this.#channel;
    const subagent: Subagent = { id, type, parentId: this.#info.subagent?.parentId ?? this.id };
    const channel = new Channel(workspace, reporter);
    channel.add(this.#channel.added());
    if (frontMatter) channel.add(workspace.parse(frontMatter, "subagent"));
    const info = { ...this.#info, id, subagent, turnId: undefined };
    const child: LiveSession = new LiveSession(channel, info, this.#options, () => this.#subagents.delete(child));
    this.#subagents.add(child);
    const outcome = await this.#send({ name: "SubagentStart", subagent, description });
    if (!outcome || isRefusal(outcome.decision))
      child.blocked = forAnyone(outcome?.reason ?? "The subagent's start was cut off.");
    else channel.keep(outcome.context);
    return child;
  }

  readonly compact: Session["compact"] = async ({ trigger, instructions }, summarise) => {
    this.#checkOpen();
    const before = await this.#send({ name: "PreCompact", trigger, instructions });
    if (!before) return { blocked: "The compaction was cut off." };
    if (isRefusal(before.decision)) return { blocked: forAnyone(before.reason ?? "A hook refused the compaction.") };
    const summary = await summarise(before.context);
    await this.#send({ name: "PostCompact", trigger, summary });
    if (!this.#info.subagent && !this.#ending) await announceStart(this.#channel, "compact", this.#info);
    return { summary };
  };

  readonly notify: Session["notify"] = (notification) => {
    const session = this.#info;
    this.#channel.background.enqueue(() => this.#channel.observe({ ...notification, name: "Notification" }, session));
  };

  addSkill(frontMatter: FrontMatter): () => void {
    return this.#channel.add(this.#channel.workspace.parse(frontMatter, "skill"));
  }

  update(state: SessionState): void {
    const { cwd = "", model = this.#info.model, permissionMode = this.#info.permissionMode } = state;
    this.#info = { ...this.#info, cwd: resolve(this.#info.cwd, cwd), model, permissionMode };
  }

  shellSetup(): string {
    return this.#channel.workspace.shellSetup();
  }

  list(): Hook[] {
    return this.#channel.lanes().flatMap(({ hooks }) => hooks);
  }

  reload(): void {
    this.#channel.workspace.reload();
  }

  async control(): Promise<HookControl> {
    return (await import("./control.ts")).controlSession(this.#channel);
  }

  end(reason = "other"): Promise<void> {
    this.#ending ??= this.#tearDown(reason).finally(this.#onEnd);
    return this.#ending;
  }

  [Symbol.asyncDispose](): Promise<void> {
    return this.end();
  }

  async #tearDown(reason: string): Promise<void> {
    this.#turn?.abandon();
    clearTimeout(this.#idle);
    await Promise.all([...this.#subagents].map((subagent) => subagent.end(reason)));
    await (this.blocked ? this.#channel.background.drain() : announceEnd(this.#channel, reason, this.#info));
  }

  /** Sends an event that the caller waits for. An interrupt of the running turn, or the session's end, leaves no outcome. */
  #send(body: EventBody): Promise<Outcome | undefined> {
    const signal = this.#turn?.ended === false ? this.#turn.signal : this.#channel.background.signal;
    return unlessAborted(signal, this.#channel.send(body, this.#info, signal));
  }

  #checkOpen(): void {
    if (this.#ending) throw new CrosshookError("This session has ended. Start another with startSession().");
  }

  #startTurn({ id = randomUUID(), signal }: TurnOptions): LiveTurn {
    this.#checkOpen();
    this.#turn?.abandon();
    clearTimeout(this.#idle);
    unknownInFilters(this.#channel.workspace.engine).forEach(this.#channel.reporter.problem);
    this.#info = { ...this.#info, turnId: id };
    const owner = {
      channel: this.#channel,
      records: this.#records,
      options: this.#options,
      session: (turnId: string) => (this.#info.turnId === turnId ? this.#info : { ...this.#info, turnId }),
      onEnd: () => this.#rest(),
    };
    this.#turn = new LiveTurn(owner, { id, signal });
    return this.#turn;
  }

  #rest(): void {
    if (this.#info.subagent) return;
    const { workspace } = this.#channel;
    const { env } = workspace.files().place;
    const asked = workspace.engine.adapters
      .map((adapter) => workspace.ask(adapter, (its) => its.idleMs?.(env)))
      .find(Boolean);
    const ping = () => this.notify({ type: "idle_prompt", message: "The agent is waiting for your input" });
    this.#idle = setTimeout(ping, this.#options.idleMs ?? asked ?? IDLE_MS).unref();
  }
}
