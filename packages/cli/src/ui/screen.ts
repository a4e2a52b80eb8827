import { CrosshookError } from "@crosshook/core";
import type { Change } from "@crosshook/sdk/manage";
import { explainError } from "../print/problems.ts";
import { shortPath } from "../print/terminal.ts";
import { FILTERS, type Filter, filtered, type Item } from "./hook-list.ts";
import type { Line, Span } from "./lines.ts";
import { detailPage, findingsPage, trialPage, trustPage } from "./pages.ts";
import type { Session, Snapshot } from "./session.ts";

/** A character, or the name of a special key. */
export type Key = string;

/** What stands in front of the list. */
export interface Overlay {
  /** Takes the list's place, and scrolls. */
  page?: { title: string; lines(width: number): Line[]; top: number };
  /** A lowercase `y` does it, and any other key does not. */
  question?: { text: string; yes(): Promise<Change> };
  /** The path that is being typed. */
  typed?: string;
  /** A hook is being tried. */
  trial?: AbortController;
}

const STEPS: Readonly<Record<string, (page: number) => number>> = {
  up: () => -1,
  k: () => -1,
  down: () => 1,
  j: () => 1,
  pageUp: (page) => -page,
  pageDown: (page) => page,
  home: () => -Number.MAX_SAFE_INTEGER,
  g: () => -Number.MAX_SAFE_INTEGER,
  end: () => Number.MAX_SAFE_INTEGER,
  G: () => Number.MAX_SAFE_INTEGER,
};

/** The state of the Hooks screen, and what each key does to it. It draws nothing. */
export class Screen {
  snapshot: Snapshot;
  filter: Filter = "All";
  selected = 0;
  overlay: Overlay = {};
  message: Span | undefined;
  /** Kept by the layout: the first hook in view, and how far a page key moves. */
  top = 0;
  pageSize = 10;
  onChange: () => void = () => {};
  onQuit: () => void = () => {};
  readonly #session: Session;
  #queue = Promise.resolve();

  constructor(session: Session, snapshot: Snapshot) {
    this.#session = session;
    this.snapshot = snapshot;
  }

  get items(): Item[] {
    return filtered(this.snapshot.items, this.filter);
  }

  /** Keys take effect in order, each after the one before has finished. Only those that interrupt do not wait. */
  press(key: Key): void {
    const { trial } = this.overlay;
    if (key === "interrupt" || (trial && (key === "escape" || key === "q"))) {
      trial?.abort();
      if (key === "interrupt") this.onQuit();
    } else if (!trial) {
      this.#queue = this.#queue
        .then(() => this.#handle(key))
        .catch((error) => this.#fail(error))
        .then(() => this.onChange());
    }
  }

  #fail(error: unknown): void {
    this.overlay = {};
    this.message = { text: explainError(error), style: "red" };
  }

  async #handle(key: Key): Promise<void> {
    const { page, question, typed } = this.overlay;
    this.message = undefined;
    if (typed !== undefined) return this.#type(typed, key);
    const step = Object.hasOwn(STEPS, key) ? STEPS[key]?.(this.pageSize) : undefined;
    if (step !== undefined && page) page.top = Math.max(0, page.top + step);
    else if (page || question) {
      this.overlay = {};
      if (question && key === "y") await this.#apply(question.yes());
    } else if (step !== undefined) this.#select(this.selected + step);
    else await this.#act(key, this.items[this.selected]);
  }

  async #type(typed: string, key: Key): Promise<void> {
    if (key === "enter" || key === "escape") this.overlay = {};
    else if (key === "backspace") this.overlay = { typed: [...typed].slice(0, -1).join("") };
    else if ([...key].length === 1) this.overlay = { typed: typed + key };
    if (key === "enter") await this.#apply(this.#session.control.add(typed));
  }

  async #act(key: Key, item: Item | undefined): Promise<void> {
    const { control } = this.#session;
    const { snapshot } = this;
    const show = (title: string, lines: (width: number) => Line[]) => ({ title, lines, top: 0 });
    if (key === "q" || key === "escape") return this.onQuit();
    if (key === "a") this.overlay = { typed: "" };
    if (key === "p")
      this.overlay = { page: show("Other problems", (width) => findingsPage(snapshot.otherFindings, width)) };
    if (key === "f") this.#keepingSelection(() => (this.filter = FILTERS[FILTERS.indexOf(this.filter) + 1] ?? "All"));
    if (key === "r") {
      await this.#reload();
      this.message = { text: "Reloaded." };
    }
    if (key === "t" && snapshot.trusted)
      this.overlay = { question: { text: "Stop trusting this project?", yes: () => control.untrust() } };
    if (key === "t" && !snapshot.trusted) {
      const preview = control.previewTrust();
      const page = show("Trust", (width) => trustPage(preview, snapshot.folder, width));
      this.overlay = { page, question: { text: "Trust this project?", yes: () => control.trust() } };
    }
    if (!item) return;
    const { row, addedPath } = item;
    if (key === "enter") this.overlay = { page: show(row.name, (width) => detailPage(row, snapshot, width)) };
    if (key === " ") await this.#apply(control[item.listedAsDisabled ? "enable" : "disable"](row.id));
    if (key === "x" && !addedPath)
      throw new CrosshookError("Only a path that was added can be removed. Space disables this hook.");
    if (key === "x" && addedPath)
      this.overlay = { question: { text: `Remove ${shortPath(addedPath)}?`, yes: () => control.remove(addedPath) } };
    if (key === "s") await this.#try(row.id);
  }

  async #try(id: string): Promise<void> {
    const trial = new AbortController();
    this.overlay = { trial };
    this.onChange();
    try {
      const result = await this.#session.control.tryHook(id, trial.signal);
      this.overlay = {
        page: { title: `Sample ${result.run.event}`, lines: (width) => trialPage(result, width), top: 0 },
      };
    } catch (error) {
      throw trial.signal.aborted ? new CrosshookError("The hook was stopped.") : error;
    }
  }

  async #apply(change: Promise<Change>): Promise<void> {
    const { message } = await change;
    await this.#reload();
    this.message = { text: message.join(" ") };
  }

  async #reload(): Promise<void> {
    const snapshot = await this.#session.read();
    this.#keepingSelection(() => (this.snapshot = snapshot));
  }

  #keepingSelection(change: () => void): void {
    const id = this.items[this.selected]?.row.id;
    change();
    const index = this.items.findIndex(({ row }) => row.id === id);
    this.#select(index === -1 ? this.selected : index);
  }

  #select(index: number): void {
    this.selected = Math.max(0, Math.min(index, this.items.length - 1));
  }
}
