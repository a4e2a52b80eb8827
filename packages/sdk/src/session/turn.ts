import { randomUUID } from "node:crypto";
import { type EventBody, isRefusal, type Outcome, type SessionInfo } from "@crosshook/core";
import { withoutControls } from "@crosshook/core/adapter";
import { MOST_CONTINUATIONS } from "../callbacks/dialect.ts";
import { sharedController, unlessAborted } from "./background.ts";
import type { TurnContext } from "./gate.ts";
import { type RunningTurn, runTool } from "./run-tool.ts";
import type { Next, Turn, TurnOptions } from "./types.ts";

/** What a turn needs of its session. */
export interface TurnOwner extends Pick<TurnContext, "channel" | "records" | "options"> {
  session(turnId: string): SessionInfo;
  /** The turn is over, and the session at rest. */
  onEnd(): void;
}

export class LiveTurn implements Turn {
  readonly id: string;
  readonly signal: AbortSignal;
  blocked?: string;
  context: readonly string[] = [];
  ended = false;
  readonly #controller = sharedController();
  readonly #owner: TurnOwner;
  readonly #context: RunningTurn;
  readonly #unlisten: () => void;
  /** Whether the turn has had its one Stop, StopFailure or StopCancelled, or is to have none. */
  #reported = false;
  #continuations = 0;
  #stopping?: Promise<Next>;
  #endReason?: string;

  constructor(owner: TurnOwner, { id = randomUUID(), signal }: TurnOptions) {
    this.id = id;
    this.signal = this.#controller.signal;
    this.#owner = owner;
    this.#context = {
      ...owner,
      signal: this.signal,
      session: () => owner.session(id),
      ended: () => this.ended,
      calls: 0,
      send: async (body) => {
        const outcome = await this.#send(body);
        if (outcome.decision === "stop") this.#endedByHook(outcome.reason);
        return outcome;
      },
    };
    const interrupt = () => this.cancel();
    signal?.addEventListener("abort", interrupt);
    this.#unlisten = () => signal?.removeEventListener("abort", interrupt);
    if (signal?.aborted) interrupt();
  }

  /** Puts the prompt to the hooks. `refusal` is why the session takes none. */
  async submit(prompt: string, observeOnly: boolean, refusal?: string): Promise<void> {
    const { channel, records } = this.#owner;
    try {
      const outcome = refusal ? undefined : await this.#send({ name: "UserPromptSubmit", prompt }, observeOnly);
      if (outcome && !isRefusal(outcome.decision)) {
        records.add({ type: "prompt", text: prompt }, this.#context.session());
        this.context = channel.reminders(outcome.context);
        return;
      }
      this.blocked = withoutControls(refusal ?? outcome?.reason ?? "A hook refused this prompt.");
      this.#endedByHook(this.blocked);
    } catch (error) {
      if (!this.signal.aborted) throw error;
      this.blocked = "The turn was interrupted before its hooks had answered.";
    }
  }

  readonly runTool: Turn["runTool"] = (call, execute, options) => runTool(this.#context, call, execute, options);

  readonly stop: Turn["stop"] = (lastMessage, pending) => {
    this.#stopping ??= this.#gate(lastMessage, pending).finally(() => {
      this.#stopping = undefined;
    });
    return this.#stopping;
  };

  readonly fail: Turn["fail"] = (failure) => {
    this.#report({ ...failure, name: "StopFailure" });
    this.abandon();
  };

  readonly cancel: Turn["cancel"] = ({ reason = "user_interrupt", ...cause } = {}) => {
    // The parent reports an interrupt.
    const isParents = reason === "user_interrupt" && this.#context.session().subagent;
    if (!isParents) this.#report({ ...cause, name: "StopCancelled", reason });
    this.abandon();
  };

  /** Ends the turn with no report, and kills the hooks that it waits for. */
  abandon(): void {
    // What a finished turn has left running, such as a subagent in the background, may hold its signal.
    const isBusy = !this.ended || this.#context.calls > 0 || this.#stopping !== undefined;
    this.#reported = true;
    this.#end();
    if (isBusy) this.#controller.abort();
  }

  async #gate(lastMessage?: string, pending?: Parameters<Turn["stop"]>[1]): Promise<Next> {
    if (this.ended) return { continue: false, reason: this.#endReason };
    const { channel, records } = this.#owner;
    const session = this.#context.session();
    if (lastMessage) records.add({ type: "reply", text: lastMessage }, session);
    if (this.#continuations >= MOST_CONTINUATIONS) {
      this.#reported = true;
      return this.#end(`Hooks have kept this turn going ${MOST_CONTINUATIONS} times, which is the most.`);
    }
    const { subagent } = session;
    const fields = { ...pending, loopCount: this.#continuations, lastMessage };
    const body: EventBody = subagent ? { ...fields, name: "SubagentStop", subagent } : { ...fields, name: "Stop" };
    const outcome = await unlessAborted(this.signal, this.#send(body));
    if (!outcome || this.ended) return this.#end(this.#endReason);
    if (outcome.decision === "block" || (channel.woken && outcome.decision !== "stop")) {
      this.#continuations++;
      const reasons = outcome.feedback.map((reason) => `- ${reason}`);
      return {
        continue: true,
        feedback: ["Stop hook feedback:", ...reasons, ...channel.reminders(outcome.context)].join("\n"),
      };
    }
    // A stop that no hook heard leaves a later failure free to be reported.
    this.#reported = outcome.runs.some(({ status }) => status === "ok");
    return this.#end(outcome.reason);
  }

  #send(body: EventBody, observeOnly?: boolean): Promise<Outcome> {
    return this.#owner.channel.send(body, this.#context.session(), this.signal, observeOnly);
  }

  #endedByHook(reason: string | undefined): void {
    this.#report({ name: "StopCancelled", reason: "unknown" });
    this.#end(reason);
  }

  #report(body: EventBody): void {
    if (this.#reported) return;
    this.#reported = true;
    const { channel } = this.#owner;
    const session = this.#context.session();
    channel.background.enqueue(() => channel.observe(body, session));
  }

  #end(why?: string): Next {
    const reason = why && withoutControls(why);
    if (!this.ended) {
      this.ended = true;
      this.#endReason = reason;
      this.#unlisten();
      this.#owner.onEnd();
    }
    return { continue: false, reason };
  }
}
