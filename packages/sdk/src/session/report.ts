import { type Hook, isRefusal, type Outcome, type Problem, problemOfRun, type Run } from "@crosshook/core";
import { firstLine, snakeName, withoutControls } from "@crosshook/core/adapter";

type Line =
  /** The turn has waited 300 ms for hooks. `startedAt` is when it began to, as `Date.now()` gives it. */
  | { type: "status"; startedAt: number }
  /** That wait is over. Its text is empty. */
  | { type: "done" }
  /** A hook refused something, ended the turn or kept it going. */
  | { type: "refusal" | "failure"; run: Run }
  /** A hook's own words for the user. */
  | { type: "message" }
  /** A fault in a hook file or in the set-up. A session reports each once. */
  | { type: "problem"; problem: Problem }
  /** A background hook wants the model to hear from it. If no turn is running, start one with `session.resume()`. */
  | { type: "wake" };

/** Something for the user to see. `text` is fit for a terminal. */
export type Report = Line & { text: string; sessionId?: string };

const QUIET_MS = 300;
const MOST_REMEMBERED = 1000;

function toStderr({ type, text }: Report): void {
  if (type === "failure" || type === "problem") console.warn(`crosshook: ${text}`);
}

const called = (event: string, { source }: Hook) =>
  source.enforced ? "a managed policy hook" : `${snakeName(event)} hook (${source.label})`;

/** Turns what hooks did into the lines that Grok shows. */
export class Reporter {
  readonly #listener: (report: Report) => void;
  readonly #sessionId?: string;
  readonly #told = new Set<string>();

  constructor(listener: ((report: Report) => void) | undefined, sessionId?: string) {
    this.#listener = listener ?? toStderr;
    this.#sessionId = sessionId;
  }

  say(line: Line, text: string): void {
    // A fault in the host's display must not change a verdict.
    const complain = (error: unknown) => console.warn("crosshook: onReport failed:", error);
    try {
      const report = { ...line, text: withoutControls(text), sessionId: this.#sessionId };
      Promise.resolve(this.#listener(report)).catch(complain);
    } catch (error) {
      complain(error);
    }
  }

  readonly problem = (problem: Problem): void => {
    const where = [problem.file, problem.line].filter(Boolean).join(":");
    const text = where ? `${where}: ${problem.message}` : problem.message;
    if (this.#told.has(text)) return;
    if (this.#told.size >= MOST_REMEMBERED) this.#told.clear();
    this.#told.add(text);
    this.say({ type: "problem", problem }, text);
  };

  /** Reports on a hook that ended in the background. */
  late(run: Run): void {
    const problem = run.answer.failure === undefined && problemOfRun(run);
    if (problem) this.problem(problem);
    this.#failure(run.event, run);
  }

  #failure(event: string, run: Run): void {
    const { failure, decision, warning } = run.answer;
    if (failure === undefined) return;
    const effect = isRefusal(decision) ? "refused" : "ignored";
    const text = `${called(event, run.hook)} failed, ${effect}: ${firstLine(failure)}${warning ? `. ${warning}` : ""}`;
    this.say({ type: "failure", run }, text);
  }

  outcome(event: string, { decision, runs, problems, userMessages }: Outcome): void {
    for (const run of runs) {
      this.#failure(event, run);
      const { answer } = run;
      if (!isRefusal(decision) || answer.decision !== decision || answer.failure !== undefined) continue;
      const verb = decision === "stop" ? "ended the turn" : decision === "deny" ? "denied" : "blocked";
      const text = `${called(event, run.hook)} ${verb}: ${firstLine(answer.reason || answer.context || "")}`;
      this.say({ type: "refusal", run }, text);
    }
    for (const text of userMessages) this.say({ type: "message" }, text);
    if (problems.length === 0) return;
    const shown = new Set(runs.map((run) => run.answer.failure !== undefined && problemOfRun(run)?.message));
    for (const problem of problems) if (!shown.has(problem.message)) this.problem(problem);
  }

  /** Shows a status line once a batch has taken a while, until the function that it returns is called. */
  waiting(event: string, size: () => number): () => void {
    const startedAt = Date.now();
    let shown = false;
    const timer = setTimeout(() => {
      const [name, count] = [snakeName(event), size()];
      shown = true;
      this.say({ type: "status", startedAt }, count > 1 ? `Running ${count} ${name} hooks…` : `Running ${name} hook…`);
    }, QUIET_MS);
    return () => (shown ? this.say({ type: "done" }, "") : clearTimeout(timer));
  }
}
