import { mkdirSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { enterIsolation } from "../test/agents/harness/index.ts";
import { Agents } from "./agents.ts";
import { commandRows, growthRows, startRows } from "./commands.ts";
import { describeMachine, markdown, type Report, updateDocs } from "./report.ts";
import type { Row } from "./row.ts";
import { backToBackRows, callbackRows, pausedRows } from "./sdk.ts";

/** Each group of rows, with the number of its rounds. */
const GROUPS: Record<string, [(rounds: number, agents?: Agents) => Promise<Row[]>, number]> = {
  paused: [pausedRows, 25],
  "back-to-back": [backToBackRows, 6],
  callback: [callbackRows, 12],
  start: [startRows, 80],
  commands: [commandRows, 9],
  growth: [growthRows, 3],
};

const USAGE = `Usage: pnpm bench [group...] [--quick] [--no-agents] [--json] [--docs]
  groups       ${Object.keys(GROUPS).join(", ")}; the default is all
  --quick      a quarter of the samples
  --no-agents  leave out the real agents, and the ratios to them
  --json       print JSON in place of the table; it is always saved in .cache/bench.json
  --docs       put the table in docs/performance.md; it takes a full run`;

function readOptions() {
  const flag = { type: "boolean" } as const;
  try {
    const { values, positionals } = parseArgs({
      options: { quick: flag, "no-agents": flag, json: flag, docs: flag },
      allowPositionals: true,
    });
    const isPartial = positionals.length > 0 || values.quick || values["no-agents"];
    if (positionals.every((name) => name in GROUPS) && !(values.docs && isPartial))
      return { ...values, groups: positionals.length > 0 ? positionals : Object.keys(GROUPS) };
  } catch {
    // The usage says what is accepted.
  }
  console.error(USAGE);
  process.exit(1);
}

const options = readOptions();
const needsAgents = !options["no-agents"] && options.groups.some((name) => name === "paused" || name === "callback");
if (needsAgents) enterIsolation();
const machine = describeMachine();
const scaled = (rounds: number) => (options.quick ? Math.ceil(rounds / 4) : rounds);

const agents = needsAgents ? new Agents() : undefined;
const rows: Row[] = [];
for (const [name, [measureRows, rounds]] of Object.entries(GROUPS)) {
  if (!options.groups.includes(name)) continue;
  console.error(`Measuring ${name}`);
  rows.push(...(await measureRows(scaled(rounds), agents)));
}

const report: Report = { command: ["pnpm bench", ...process.argv.slice(2)].join(" "), machine, rows };
const json = JSON.stringify(report, null, 2);
mkdirSync(new URL("../.cache", import.meta.url), { recursive: true });
writeFileSync(new URL("../.cache/bench.json", import.meta.url), `${json}\n`);
console.log(options.json ? json : markdown(report));
if (options.docs) updateDocs(report);
