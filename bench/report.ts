import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, loadavg, totalmem, type } from "node:os";
import { isMet, type Row } from "./row.ts";

export interface Report {
  command: string;
  machine: { cpu: string; cores: number; memoryGb: number; system: string; node: string; loadAtStart: number };
  rows: Row[];
}

export function describeMachine(): Report["machine"] {
  return {
    cpu: cpus()[0]?.model.trim() ?? process.arch,
    cores: availableParallelism(),
    memoryGb: Math.round(totalmem() / 2 ** 30),
    system: `${type()} ${process.arch}`,
    node: process.version,
    loadAtStart: Number(loadavg()[0]?.toFixed(1)),
  };
}

const figure = (value: number) => (value >= 100 ? value.toFixed(0) : value.toPrecision(value >= 1 ? 3 : 2));

function cells(row: Row): string[] {
  const { path, medianMs, p99Ms, memoryMb, against, againstMs, ratio, memoryRatio, target } = row;
  return [
    path,
    figure(medianMs),
    figure(p99Ms),
    memoryMb?.toFixed(0) ?? "",
    `${against}: ${figure(againstMs)}`,
    figure(ratio) + (memoryRatio ? ` (memory ${figure(memoryRatio)})` : ""),
    target === undefined ? "" : `≤ ${target}, ${isMet(row) ? "met" : "**missed**"}`,
  ];
}

export function markdown({ command, machine, rows }: Report): string {
  const lines = [["Path", "Median ms", "p99 ms", "Peak MB", "Against, in ms", "Ratio", "Target"], ...rows.map(cells)];
  const widths = (lines[0] as string[]).map((_, at) => Math.max(...lines.map((line) => line[at]?.length ?? 0)));
  lines.splice(
    1,
    0,
    widths.map((width) => "-".repeat(width)),
  );
  const table = lines.map((line) => `| ${line.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(" | ")} |`);
  const missed = rows.filter((row) => row.target !== undefined && !isMet(row));
  const verdict = missed.map(({ path, ratio, target }) => `- ${path}: ${figure(ratio)} against a target of ${target}`);
  const { cpu, cores, memoryGb, system, node, loadAtStart } = machine;
  return [
    `\`${command}\` on ${cpu}, ${cores} cores, ${memoryGb} GB, ${system}, Node ${node}, load ${loadAtStart} at the start.`,
    table.join("\n"),
    missed.length > 0 ? `Targets missed:\n\n${verdict.join("\n")}` : "No target in this table is missed.",
  ].join("\n\n");
}

export function updateDocs(report: Report): void {
  const page = new URL("../docs/performance.md", import.meta.url);
  const between = /(?<=<!-- bench -->\n)[\s\S]*(?=<!-- \/bench -->)/;
  writeFileSync(
    page,
    readFileSync(page, "utf8").replace(between, () => `${markdown(report)}\n`),
  );
}
