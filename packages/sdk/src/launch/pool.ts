import type { Child, Launch } from "@crosshook/core";
import { examine } from "./examine.ts";
import { type Helper, startHelper } from "./helper.ts";
import { heritage } from "./heritage.ts";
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
  #shell: Shell | "unknown" | "being examined" | "unfit" = "unknown";
  #heritage = "";
  #size = 0;
  #asked = 0;
  #running = 0;
  #timer: NodeJS.Timeout | undefined;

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
    if (this.#idle.size === 0 || typeof shell === "string") return "none idle";
    const script = scriptFor(launch, shell);
    if (script === undefined || !isRunnable(launch, shell.path)) return "unfit";
    this.#dismissOutdated();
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
    this.#size = 0;
    this.#asked = 0;
    this.#dismissAll();
  }

  #dismissAll(): void {
    for (const helper of this.#idle) helper.dismiss();
    this.#idle.clear();
  }

  #dismissOutdated(): void {
    const now = heritage();
    if (now !== this.#heritage) this.#dismissAll();
    this.#heritage = now;
  }

  #after(ms: number, work: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(work, ms).unref();
  }

  #refillSoon(): void {
    if (this.#size > 0) this.#after(this.#running > 0 ? PAUSE_BESIDE_HOOKS_MS : PAUSE_MS, () => this.#refill());
  }

  /** Starts one helper at a time, so that a call that comes meanwhile waits for no more than that. */
  #refill(): void {
    this.#asked = 0;
    if (this.#shell === "unknown") return void this.#examine();
    if (typeof this.#shell === "string") return;
    if (this.#idle.size >= this.#size) return void this.#after(LONGEST_IDLE_MS, () => this.empty());
    try {
      this.#dismissOutdated();
      const helper = startHelper(this.#path, () => this.#idle.delete(helper) && helper.dismiss());
      this.#idle.add(helper);
      this.#after(0, () => this.#refill());
    } catch {
      // The system is short of something. The next hook to end brings another try.
    }
  }

  async #examine(): Promise<void> {
    this.#shell = "being examined";
    try {
      this.#shell = (await examine(this.#path)) ?? "unfit";
      this.#refillSoon();
    } catch {
      this.#shell = "unknown";
    }
  }
}
