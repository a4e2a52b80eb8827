import {
  type Adapter,
  type Declaration,
  type EventBody,
  forModel,
  type HookEvent,
  type Lane,
  type LanePlan,
  type Outcome,
  type Plan,
  type PlanOptions,
  planEvent,
  planFor,
  plannedHooks,
  type Run,
  type Runtime,
  runPlan,
  type SessionInfo,
} from "@crosshook/core";
import { messageOf } from "@crosshook/core/adapter";
import { Background } from "./background.ts";
import { missedByOwnName } from "./own-names.ts";
import type { Reporter } from "./report.ts";
import type { Workspace } from "./workspace.ts";

/** Text for the model, in the tag that tells it that the harness is speaking. The text is escaped already. */
export const reminder = (text: string): string => `<system-reminder>\n${text}\n</system-reminder>`;

/**
 * A lane without the hooks in a real agent's own files. The agent may have been told not to read those, so none of them
 * stands in for its copy in another format.
 */
function withoutOwn(lane: Lane, { format }: Adapter): Lane {
  const isOwn = (entry: Declaration) => entry.format === format && !entry.imported;
  return { ...lane, hooks: lane.hooks.filter((hook) => !isOwn(hook.wrappedIn ?? hook)) };
}

/** Reading `process.env` takes longer than a callback's whole gate, so it is left alone unless a file's hook matches. */
const usesEnv = ({ steps, excluded }: LanePlan) =>
  excluded.length > 0 || steps.some((jobs) => jobs.some(({ hook }) => hook.handler.type !== "callback"));

/** Sends one session's events through its hooks, and keeps what they say for later. */
export class Channel {
  readonly workspace: Workspace;
  readonly reporter: Reporter;
  readonly background: Background;
  /** Whether a background hook wants the model to hear what is waiting. */
  woken = false;
  readonly #added = new Set<readonly Declaration[]>();
  readonly #runtime: Runtime;
  readonly #agent?: Adapter;
  /** The events and tools for which matchers have been checked since the lanes last changed. */
  readonly #checked = new Set<string>();
  #waiting: string[] = [];
  #lanes?: { lanes: readonly Lane[]; changes: number };

  /** `agent` is given where a real agent runs the loop, and its own hook files. */
  constructor(workspace: Workspace, reporter: Reporter, agent?: Adapter) {
    this.#agent = agent;
    this.workspace = workspace;
    this.reporter = reporter;
    this.background = new Background(this.fault);
    const { engine, options, scratchFolder, spent } = workspace;
    this.#runtime = {
      tools: agent?.host.tools ?? engine.tools,
      launcher: engine.launcher,
      evaluate: options.evaluate,
      resolve: options.resolve,
      scratchFolder,
      spent,
      background: { signal: this.background.signal, track: (run) => void run.then(this.#hear).catch(this.fault) },
    };
  }

  readonly fault = (error: unknown): void =>
    this.reporter.problem({ severity: "error", message: `Hooks could not do their work: ${messageOf(error)}.` });

  /** The lanes of the files, with the hooks of skills and subagents. */
  lanes(): readonly Lane[] {
    const { changes } = this.workspace;
    if (this.#lanes?.changes !== changes) {
      this.#checked.clear();
      const [lanes, agent] = [this.workspace.lanes(this.added()), this.#agent];
      this.#lanes = { changes, lanes: agent ? lanes.map((lane) => withoutOwn(lane, agent)) : lanes };
    }
    return this.#lanes.lanes;
  }

  added(): Declaration[] {
    return [...this.#added].flat();
  }

  add(hooks: readonly Declaration[]): () => void {
    this.#added.add(hooks);
    this.#lanes = undefined;
    return () => {
      this.#added.delete(hooks);
      this.#lanes = undefined;
    };
  }

  planOptions(event: HookEvent): PlanOptions {
    const { workspace } = this;
    const lanes = this.lanes().concat(workspace.engine.registry.lanesFor(event));
    return { lanes, place: workspace.files().place, memory: workspace.memory };
  }

  plan(event: HookEvent): Plan {
    const plan = planEvent(event, this.planOptions(event));
    return plan.lanes.some(usesEnv) && this.workspace.refreshEnv() ? planEvent(event, this.planOptions(event)) : plan;
  }

  /** Runs hooks and reports on them. It rejects if the runtime's signal aborts. */
  async run(plan: Plan, overrides: Partial<Runtime>, showsStatus = true): Promise<Outcome> {
    const { event, options } = plan;
    let done: (() => void) | undefined;
    const onWait = () => {
      done ??= this.reporter.waiting(event.name, () => {
        const late = options.lanes.flatMap((lane) => (lane.late ? planFor(lane, event, options) : []));
        return plannedHooks({ ...plan, lanes: [...plan.lanes, ...late] }).filter((hook) => !hook.async).length;
      });
    };
    try {
      const runtime = Object.assign({ onWait: showsStatus ? onWait : undefined }, this.#runtime, overrides);
      const outcome = await runPlan(plan, runtime);
      this.reporter.outcome(event.name, outcome);
      return outcome;
    } finally {
      done?.();
    }
  }

  /** Sends an event that the caller waits for. */
  send(body: EventBody, session: SessionInfo, signal: AbortSignal, observeOnly?: boolean): Promise<Outcome> {
    // Here and below, a spread that adds keys would take Node 20 longer than all the rest of a callback's gate.
    const plan = this.plan(Object.assign({}, body, { session, observeOnly }));
    if ("tool" in body) this.#checkMatchers(`${body.name} ${body.tool?.name}`, plan);
    return this.run(plan, { signal });
  }

  #checkMatchers(key: string, plan: Plan): void {
    if (this.#checked.has(key)) return;
    this.#checked.add(key);
    missedByOwnName(plan).forEach(this.reporter.problem);
  }

  /** Sends an event that nothing waits for. */
  async observe(body: EventBody, session: SessionInfo): Promise<void> {
    await this.run(this.plan({ ...body, session, observeOnly: true }), { signal: this.background.signal }, false);
  }

  /** Keeps text until the model is next spoken to. */
  keep(texts: readonly string[]): void {
    this.#waiting.push(...texts);
  }

  /** The texts that were kept, and then these. */
  take(texts: readonly string[]): string[] {
    const all = [...this.#waiting, ...texts];
    this.#waiting = [];
    this.woken = false;
    return all;
  }

  /** The same, as reminders. */
  reminders(texts: readonly string[]): string[] {
    return this.take(texts).map(reminder);
  }

  readonly #hear = (run: Run): void => {
    if (this.background.signal.aborted) return;
    this.reporter.late(run);
    const adapter = this.workspace.adapterOf(run.hook.format);
    const { text, wakes } = (adapter && this.workspace.ask(adapter, (its) => its.afterBackground?.(run))) ?? {};
    if (!adapter || !text) return;
    this.keep([forModel("context", text, run, adapter.dialect)]);
    if (!wakes) return;
    this.woken = true;
    this.reporter.say({ type: "wake" }, text);
  };
}
