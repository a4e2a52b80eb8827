import type { Problem } from "@crosshook/core";
import type { HookRow, Trial, TrustPreview } from "@crosshook/sdk/manage";
import { traitsOf } from "../print/hooks.ts";
import { shortPath } from "../print/terminal.ts";
import { field, type Line, line, type Span } from "./lines.ts";
import type { Snapshot } from "./session.ts";

const placeOf = ({ file, line: at }: Pick<Problem, "file" | "line">) =>
  file ? `${shortPath(file)}${at ? `:${at}` : ""}` : "";
const orNone = (spans: readonly Span[], text: string): readonly Span[] =>
  spans.length > 0 ? spans : [{ text, style: "dim" }];

function findingSpan({ severity, message }: Problem): Span {
  return { text: `${severity}: ${message}`, style: severity === "error" ? "red" : "yellow" };
}

/** All about one hook. With `most`, each part gets at most that many rows, so that a small pane shows some of each. */
export function detailPage(
  row: HookRow,
  snapshot: Snapshot,
  width: number,
  most: number = Number.POSITIVE_INFINITY,
): Line[] {
  const traits = [`${row.timeoutMs / 1000} s`, ...traitsOf(row)].join(", ");
  const part = (label: string, spans: readonly Span[], limit = most) => {
    const lines = field(label, spans, width - 1);
    return lines
      .slice(0, limit)
      .map((each, index) =>
        index === limit - 1 && lines.length > limit ? { spans: [...each.spans, { text: "…" }] } : each,
      );
  };
  const oneRow = Number.isFinite(most) ? 1 : most;
  return [
    ...part("Hook", [{ text: `${row.id}  ${placeOf(row)}  ${traits}` }], oneRow),
    ...(Number.isFinite(most)
      ? []
      : part("Event", [{ text: `${row.event}, matcher ${JSON.stringify(row.matcher ?? "*")}` }])),
    ...part("Runs", [{ text: row.target }], oneRow),
    ...(row.why ? part("State", [{ text: `${row.state}: ${row.why}`, style: "yellow" }], oneRow) : []),
    ...part("Check", orNone(snapshot.findingsOf(row.id).map(findingSpan), "nothing found")),
    ...part("Works in", snapshot.reachOf(row.id)),
    ...part("Last runs", orNone(snapshot.lastRunsOf(row.id), "none under the bridge")),
  ];
}

export function findingsPage(findings: readonly Problem[], width: number): Line[] {
  return findings.flatMap((finding) => [line(placeOf(finding), "bold"), ...field("", [findingSpan(finding)], width)]);
}

export function trustPage({ hooks, cautions }: TrustPreview, folder: string, width: number): Line[] {
  const intro = `Trusting ${shortPath(folder)} allows these hooks, and any that are added later. In Grok it also allows the project's MCP and LSP servers, instructions and skills.`;
  return [
    ...field("Trust", [{ text: intro }], width),
    ...cautions.flatMap((text) => field("Note", [{ text, style: "yellow" }], width)),
    ...hooks.flatMap((row) => field(row.format, [{ text: `${row.event}: ${row.target}` }], width)),
  ];
}

export function trialPage({ run: { answer, status, ms, note, trace }, forced }: Trial, width: number): Line[] {
  const decision = answer.decision ?? (status === "ok" ? "pass" : status);
  const parts: Record<string, string | undefined> = {
    Reason: answer.reason,
    Failure: answer.failure,
    Warning: answer.warning ?? note,
    Rewrite: JSON.stringify(answer.updatedInput),
    Context: answer.context,
    Result: answer.replacement?.text,
    Message: answer.userMessage,
    Note: forced ? "No sample fits its matcher or filter, so it got this one regardless." : undefined,
    Exit: trace?.exit?.toString(),
    Stdout: trace?.stdout,
    Stderr: trace?.stderr,
    Input: trace?.stdin,
  };
  return [
    ...field("Answer", [{ text: `${decision}, in ${Math.round(ms)} ms`, style: "bold" }], width),
    ...Object.entries(parts).flatMap(([label, text]) => (text ? field(label, [{ text }], width) : [])),
  ];
}
