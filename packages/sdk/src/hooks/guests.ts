import {
  type Adapter,
  CrosshookError,
  decodeEvent,
  type HookEvent,
  narrow,
  onAbort,
  planEvent,
  type Reply,
} from "@crosshook/core";
import { asObject } from "@crosshook/core/adapter";
import { adapterNamed } from "../engine/adapters.ts";
import type { Channel } from "../session/channel.ts";
import type { HooksOptions } from "./options.ts";

interface Guest {
  channel: Channel;
  /** How often hooks have kept the turn going, by subagent. Agents tell only whether they have. */
  loops: Map<string | undefined, number>;
}

/** Agents do not always tell when a session ends, so only the newest are remembered. */
const MOST_GUESTS = 256;

/** The sessions of real agents that put their events to the engine. */
export class Guests {
  readonly #guests = new Map<string, Guest>();
  readonly #adapters: readonly Adapter[];
  readonly #options: HooksOptions & { cwd: string };
  readonly #open: (id: string, place: { cwd: string }) => Channel;

  constructor(
    adapters: readonly Adapter[],
    options: HooksOptions & { cwd: string },
    open: (id: string, place: { cwd: string }) => Channel,
  ) {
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
    const { channel, loops } = this.#guest(id, decoded.session.roots[0] ?? decoded.session.cwd);
    const event: HookEvent = { ...decoded, session: { ...decoded.session, roots: [channel.workspace.options.cwd] } };
    if ("loopCount" in event) {
      event.loopCount &&= Math.max(event.loopCount, (loops.get(subagent?.id) ?? 0) + 1);
      loops.set(subagent?.id, event.loopCount);
    }
    const options = channel.planOptions(event);
    // The agent may have been told not to read its files, so none of them stands in for another format's copy.
    const lanes = options.lanes.map((lane) =>
      lane.format === format ? { ...lane, hooks: lane.hooks.filter((hook) => hook.imported) } : lane,
    );
    const plan = planEvent(event, { ...options, lanes, hostRunsItsOwn: true });
    const either = new AbortController();
    const listening = [signal, channel.background.signal].map((each) => onAbort(each, () => either.abort()));
    const merged = await channel.run(plan, { tools: host.tools, signal: either.signal }).finally(() => {
      for (const stopListening of listening) stopListening();
    });
    const outcome = narrow(merged, event, host.abilities(event), title);
    outcome.problems.slice(merged.problems.length).forEach(channel.reporter.problem);
    if (event.name === "SessionEnd" && !subagent) await this.#dismiss(id);
    return host.reply(outcome, event);
  }

  async close(): Promise<void> {
    await Promise.all([...this.#guests.keys()].map((id) => this.#dismiss(id)));
  }

  /** A session's project is the folder of its first event, since later ones follow the agent's `cd`. */
  #guest(id: string, cwd: string): Guest {
    const guest = this.#guests.get(id) ?? { channel: this.#open(id, { cwd }), loops: new Map() };
    this.#guests.delete(id);
    this.#guests.set(id, guest);
    const [oldest = ""] = this.#guests.keys();
    if (this.#guests.size > MOST_GUESTS) void this.#dismiss(oldest);
    return guest;
  }

  async #dismiss(id: string): Promise<void> {
    const channel = this.#guests.get(id)?.channel;
    this.#guests.delete(id);
    await channel?.background.drain();
    channel?.workspace.close();
  }
}
