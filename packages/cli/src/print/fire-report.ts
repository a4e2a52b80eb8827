import { type Decision, type HookEvent, type Miss, type Run, type Trace, toModel } from "@crosshook/core";
import { count, joinTexts, quoteShell, toolOf } from "@crosshook/core/adapter";
import { type FireReport, targetOf } from "@crosshook/sdk/manage";
import { problemLines } from "./problems.ts";
import { type Cell, columns, indent, oneLine, paint } from "./terminal.ts";
import { styleOf, timeOf, verdictOf } from "./verdict.ts";

const MEANINGS: Readonly<Record<Decision, string>> = {
  none: "no hook objects; the agent goes on as it would",
  allow: "approved, with no permission prompt",
  ask: "the user is asked",
  defer: "the call is put off",
  deny: "refused",
  block: "blocked",
  stop: "the turn ends",
};

/** The contract of `fire --json`. */
export function fireJson({ event, outcome, reply, misses, problems }: FireReport, verbose: boolean): object {
  return {
    host: event.origin?.format,
    event: event.origin?.event,
    decision: outcome.decision,
    reason: outcome.reason,
    updatedInput: outcome.updatedInput,
    toModel: toModel(outcome),
    toUser: outcome.userMessages,
    runs: outcome.runs.map(({ hook, event: shownAs, status, ms, answer, note, trace }) => ({
      hook: hook.id,
      name: hook.name,
      format: hook.format,
      event: shownAs,
      status,
      ms: Math.round(ms),
      decision: answer.decision ?? "none",
      reason: answer.reason,
      note: answer.failure ?? note,
      extra: answer.extra,
      trace: verbose ? trace : undefined,
    })),
    notMatched: misses.map(({ hook, why }) => ({ hook: hook.id, name: hook.name, why })),
    reply,
    problems,
  };
}

function heading(event: HookEvent, host: string): string {
  const call = toolOf(event);
  const subject = call
    ? `${call.name} ${JSON.stringify(call.input)}`
    : event.name === "UserPromptSubmit"
      ? event.prompt
      : "";
  return `${paint("bold", `${event.origin?.event} under ${host}`)}${subject && `: ${oneLine(subject, 100)}`}`;
}

function runCells({ hook, status, ms, answer, note }: Run): Cell[] {
  const gave = [answer.updatedInput && "rewrite", answer.context && "context", answer.replacement && "replaced result"];
  const said = [answer.reason ?? answer.failure ?? note, ...gave].filter(Boolean).join("; ");
  return [
    "",
    verdictOf(status, answer.decision),
    timeOf(status, ms),
    oneLine(hook.name),
    [oneLine(targetOf(hook.handler), 48), "dim"],
    oneLine(said, 200),
  ];
}

function traceLines({ argv, cwd, env = {}, stdin, exit, stdout, stderr }: Trace): string[] {
  const additions = Object.entries(env).flatMap(([name, value]) => (value === undefined ? [] : `${name}=${value}`));
  const parts = {
    runs: argv?.map(quoteShell).join(" "),
    in: cwd,
    env: additions.join("\n"),
    stdin,
    exit: exit?.toString(),
    stdout,
    stderr,
  };
  return Object.entries(parts).flatMap(([label, text]) =>
    text ? `      ${label.padEnd(8)}${indent(text, " ".repeat(14)).slice(14)}` : [],
  );
}

function missLines(misses: readonly Miss[], verbose: boolean): string[] {
  // In a large set-up, hooks of other events would bury the near misses.
  const elsewhere = misses.filter(({ cause }) => cause === "event").length;
  const fold = !verbose && elsewhere > 5;
  const shown = misses.filter(({ cause }) => !fold || cause !== "event");
  const lines = columns(
    shown.map(({ hook, why }) => ["", oneLine(hook.name), oneLine(why)]),
    60,
  );
  if (fold) lines.push(`  ${count(elsewhere, "hook")} wait for other events (--verbose lists them)`);
  return lines.length > 0 ? ["Not matched", ...lines.map((line) => paint("dim", line))] : [];
}

function outcomeLines({ outcome, delivered, reply }: FireReport, host: string): string[] {
  const { decision, reason, updatedInput, userMessages } = outcome;
  const section = (title: string, texts: readonly (string | undefined)[]) =>
    texts.flatMap((text) => (text ? [`  ${title}`, indent(text, "    ")] : []));
  return [
    `Outcome: ${paint(styleOf(decision), decision)} (${MEANINGS[decision]})`,
    ...section("Reason", outcome.feedback.length > 0 ? [] : [reason]),
    ...section("New input", [JSON.stringify(updatedInput)]),
    ...section("The model reads", [toModel(outcome).join("\n")]),
    ...section("The user sees", userMessages),
    ...section(`Reply to ${host}${delivered.decision === decision ? "" : `, which makes it ${delivered.decision}`}`, [
      joinTexts(
        [reply.stdout.trimEnd(), reply.stderr?.trimEnd(), reply.exitCode ? `(exit code ${reply.exitCode})` : ""],
        "\n",
      ),
    ]),
  ];
}

export function fireParagraphs(report: FireReport, host: string, verbose: boolean): string[][] {
  const { runs } = report.outcome;
  const runLines = columns(runs.map(runCells), 60).flatMap((line, index) => {
    const trace = verbose && runs[index]?.trace;
    return trace ? [line, ...traceLines(trace)] : line;
  });
  const none =
    report.misses.length > 0 ? "  No hook matched." : '  No hook matched. "crosshook list" shows what is loaded here.';
  return [
    [heading(report.event, host), ...(runs.length > 0 ? runLines : [none])],
    missLines(report.misses, verbose),
    outcomeLines(report, host),
    problemLines(report.problems),
    runs.some(({ status }) => status === "failed") ? ['"crosshook check" finds the common causes of a failure.'] : [],
  ];
}
