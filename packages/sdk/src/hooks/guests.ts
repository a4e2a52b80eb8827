import {
  type Adapter,
  CrosshookError,
  decodeEvent,
  type HookEvent,
  isRefusal,
  narrow,
  onAbort,
  type Reply,
  type SessionInfo,
} from "@crosshook/core";
import { asObject } from "@crosshook/core/adapter";
import { adapterNamed } from "../engine/adapters.ts";
import { announceEnd, announceStart } from "../session/announce.ts";
import type { Channel } from "../session/channel.ts";
import type { HooksOptions } from "./options.ts";

interface Guest {
  channel: Channel;
  /** How often hooks have kept the turn going, by subagent. Agents tell only whether they have. */
  loops: Map<string | undefined, number>;
  /** Set where the agent has not told of the session's start, so that the engine raises that, and its end. */
  untold?: { session: SessionInfo; started: Promise<void> };
}

type Open = (id: string, place: { cwd: string }, agent: Adapter) => Channel;

/** Agents do not always tell when a session ends, so only the newest are remembered. */
const MOST_GUESTS = 256;

/** The sessions of real agents that put their events to the engine. */
export class Guests {
  readonly #guests = new Map<string, Guest>();
  readonly #adapters: readonly Adapter[];
  readonly #options: HooksOptions & { cwd: string };
  readonly #open: Open;

  constructor(adapters: readonly Adapter[], options: HooksOptions & { cwd: string }, open: Open) {
    this.#adapters = adapters;
    this.#options = options;
    this.#open = open;
  }

  async respond(format: string, payload: object, signal?: AbortSignal): Promise<Reply> {
    const adapter = adapterNamed(format, this.#adapters);
    const { host, title } = adapter;
    const { cwd } = this.#options;
    // This process's environment says nothing of the agent's session.
    const { value: decoded, fault } = decodeEvent(adapter, asObject(payload), { env: {}, cwd });
    if (!decoded) throw new CrosshookError(`The payload ${fault}.`);
    const { id, subagent } = decoded.session;
    const { channel, loops, untold } = this.#guest(adapter, decoded);
    await untold?.started;
    const event: HookEvent = { ...decoded, session: { ...decoded.session, roots: [channel.workspace.options.cwd] } };
    if ("loopCount" in event) {
      event.loopCount &&= Math.max(event.loopCount, (loops.get(subagent?.id) ?? 0) + 1);
      loops.set(subagent?.id, event.loopCount);
    }
    const plan = channel.plan(event);
    const either = new AbortController();
    const listening = [signal, channel.background.signal].map((each) => onAbort(each, () => either.abort()));
    const merged = await channel.run(plan, { signal: either.signal }).finally(() => {
      for (const stopListening of listening) stopListening();
    });
    // At other events the agent takes no text, or takes it as a reason to go on.
    const isSpokenTo = !subagent && (event.name === "UserPromptSubmit" || event.name === "PostToolUse");
    const can = host.abilities(event);
    if (isSpokenTo && can.context && !isRefusal(merged.decision)) merged.context = channel.take(merged.context);
    const outcome = narrow(merged, event, can, title);
    outcome.problems.slice(merged.problems.length).forEach(channel.reporter.problem);
    if (event.name === "SessionEnd" && !subagent) await this.#dismiss(id, true);
    return host.reply(outcome, event);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#guests.keys()].map((id) => this.#dismiss(id)));
  }

  #guest(agent: Adapter, event: HookEvent): Guest {
    const { id } = event.session;
    const guest = this.#guests.get(id) ?? this.#admit(agent, event);
    this.#guests.delete(id);
    this.#guests.set(id, guest);
    const [oldest = ""] = this.#guests.keys();
    if (this.#guests.size > MOST_GUESTS) void this.#dismiss(oldest);
    return guest;
  }

  /** A session's project is the folder of its first event, since later ones follow the agent's `cd`. */
  #admit(agent: Adapter, { name, session: first }: HookEvent): Guest {
    const channel = this.#open(first.id, { cwd: first.roots[0] ?? first.cwd }, agent);
    const guest: Guest = { channel, loops: new Map() };
    if (name === "SessionStart" || name === "SessionEnd") return guest;
    const session = { ...first, roots: [channel.workspace.options.cwd], subagent: undefined };
    return { ...guest, untold: { session, started: announceStart(channel, "startup", session) } };
  }

  async #dismiss(id: string, endWasTold = false): Promise<void> {
    const guest = this.#guests.get(id);
    if (!guest) return;
    this.#guests.delete(id);
    const { channel, untold } = guest;
    const ending = untold && !endWasTold ? announceEnd(channel, "other", untold.session) : channel.background.drain();
    await ending.catch(channel.fault);
    channel.workspace.close();
  }
}
