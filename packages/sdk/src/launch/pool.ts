import type { Child, Launch } from "@crosshook/core";
import { examine } from "./examine.ts";
import { type Helper, startHelper } from "./helper.ts";
import { Heritage } from "./heritage.ts";
import { isRunnable } from "./runnable.ts";
import { type Shell, scriptFor } from "./script.ts";

export const MOST_HELPERS = 8;
/** Starting a helper blocks the thread, so it waits for a pause: a short one, unless a hook is still running. */
const PAUSE_MS = 3;
const PAUSE_BESIDE_HOOKS_MS = 250;
const LONGEST_IDLE_MS = 10 * 60_000;

/** Shells started ahead of time: as many as the busiest stretch between two pauses has asked for. */
export class HelperPool {
  readonly #path: string;
  readonly #idle = new Set<Helper>();
  /** Their hooks have ended, and they go in the next pause. */
  readonly #spent: Helper[] = [];
  readonly #heritage = new Heritage();
  #shell: Shell | "unknown" | "being examined" | "unfit" = "unknown";
  #size = 0;
  #asked = 0;
  #running = 0;
  #timer: NodeJS.Timeout | undefined;
  #timerMs: number | undefined;

  constructor(shell: string) {
    this.#path = shell;
  }

  get idle(): number {
    return this.#idle.size;
  }

  /** Gives the launch to a helper, or says why not. */
  take(launch: Launch): Child | "none idle" | "unfit" {
    const shell = this.#shell;
    if (shell === "unfit") return shell;
    this.#size = Math.min(MOST_HELPERS, Math.max(this.#size, ++this.#asked));
    if (this.#heritage.narrow(launch.env) || (this.#idle.size > 0 && this.#heritage.hasMoved())) this.#dismissAll();
    if (this.#idle.size === 0 || typeof shell === "string") return "none idle";
    const script = scriptFor(launch, shell, this.#heritage.env);
    if (script === undefined || !isRunnable(launch, shell.path)) return "unfit";
    for (const helper of this.#idle) {
      this.#idle.delete(helper);
      const child = helper.become(script);
      if (child) return child;
    }
    return "none idle";
  }

  /** Holds refilling back while this hook runs, however it was started. */
  follow(child: Child): Child {
    this.#running++;
    child.on("exit", () => {
      this.#running--;
      this.#refillSoon();
    });
    this.#refillSoon();
    return child;
  }

  /** Dismisses the idle helpers. There are none again until a launch asks for one. */
  empty(): void {
    clearTimeout(this.#timer);
    this.#timerMs = undefined;
    this.#size = 0;
    this.#asked = 0;
    this.#dismissSpent();
    this.#dismissAll();
  }

  #retire(helper: Helper): void {
    if (this.#idle.delete(helper) || this.#size === 0) helper.dismiss();
    else this.#spent.push(helper);
  }

  #dismissSpent(): void {
    for (const helper of this.#spent.splice(0)) helper.dismiss();
  }

  #dismissAll(): void {
    for (const helper of this.#idle) helper.dismiss();
    this.#idle.clear();
  }

  /** Refills after this time, or gives up if it is the longest. */
  #wait(ms: number): void {
    if (ms === this.#timerMs) return void this.#timer?.refresh();
    clearTimeout(this.#timer);
    this.#timerMs = ms;
    this.#timer = setTimeout(() => (ms === LONGEST_IDLE_MS ? this.empty() : this.#refill()), ms).unref();
  }

  #refillSoon(): void {
    if (this.#size > 0) this.#wait(this.#running > 0 ? PAUSE_BESIDE_HOOKS_MS : PAUSE_MS);
  }

  /** Starts one helper at a time, so that a call that comes meanwhile waits for no more than that. */
  #refill(): void {
    this.#asked = 0;
    this.#dismissSpent();
    if (this.#shell === "unknown") return void this.#examine();
    if (typeof this.#shell === "string") return;
    if (this.#idle.size >= this.#size) return void this.#wait(LONGEST_IDLE_MS);
    try {
      if (this.#heritage.hasMoved()) this.#dismissAll();
      const helper = startHelper(this.#path, this.#heritage.env, () => this.#retire(helper));
      this.#idle.add(helper);
      this.#wait(0);
    } catch {
      // The system is short of something. The next hook to end brings another try.
    }
  }

  async #examine(): Promise<void> {
    this.#shell = "being examined";
    try {
      this.#shell = (await examine(this.#path)) ?? "unfit";
      // Others, such as bash, act on many variables when they start.
      if (this.#shell === "unfit" || !this.#shell.runsInPlace) this.#heritage.env = {};
      this.#refillSoon();
    } catch {
      this.#shell = "unknown";
    }
  }
}
