import { CrosshookError, userOf } from "@crosshook/core";
import { adapterNamed } from "@crosshook/sdk/engine";
import { clearLog, followLog, isRecording, type LogQuery, readLog, setRecording } from "@crosshook/sdk/manage";
import { type Command, Option } from "commander";
import { loadAdapters } from "../adapters.ts";
import { recordLines } from "../print/log.ts";
import { print, printJson } from "../print/terminal.ts";

interface Options extends Omit<LogQuery, "folder" | "home" | "env"> {
  here?: boolean;
  follow?: boolean;
  json?: boolean;
  record?: "on" | "off";
  clear?: boolean;
}

const UNIT_MS: Readonly<Record<string, number>> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

const RECORDING =
  'Recording is on: the log keeps prompts, tool input and output. "crosshook log --record off" ends it.';
const NOT_RECORDING = 'Recording is off. What was recorded stays until "crosshook log --clear".';
const EMPTY = [
  "The log is empty. An event is logged when it selects a hook that the bridge runs; an agent's own hooks do not show.",
  '"crosshook check" tells whether the bridge is installed, and "crosshook fire" why a hook does not match.',
];

function ago(text: string): Date {
  const [, amount, unit = ""] = /^(\d{1,6})([smhd])$/.exec(text) ?? [];
  if (!amount) throw new CrosshookError("--since needs a number and a unit, as in 90s, 10m, 2h or 1d.");
  return new Date(Date.now() - Number(amount) * (UNIT_MS[unit] ?? 0));
}

function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text)) throw new CrosshookError("--limit needs a whole number, as in --limit 50.");
  return Number(text);
}

function change({ record, clear, json }: Options): void {
  if (record) setRecording(record === "on");
  if (clear) clearLog();
  if (json) printJson({ recording: isRecording(userOf({})), cleared: !!clear });
  else if (clear) print([record === "on" ? `The log was deleted. ${RECORDING}` : "The log was deleted."]);
  else print([record === "on" ? RECORDING : NOT_RECORDING]);
}

async function follow(query: LogQuery, json?: boolean): Promise<void> {
  const reader = new AbortController();
  process.stdout.on("error", () => reader.abort());
  for await (const record of followLog(query, reader.signal)) {
    if (json) printJson(record, 0);
    else print(recordLines(record));
  }
}

function show(query: LogQuery, json?: boolean): void {
  const events = readLog(query);
  const recording = isRecording(userOf({}));
  if (json) printJson({ events, recording });
  else if (events.length > 0) print(events.flatMap(recordLines), recording ? [RECORDING] : []);
  else print(readLog().length > 0 ? ["No logged event matches."] : EMPTY, recording ? [RECORDING] : []);
}

async function run(options: Options): Promise<void> {
  if (options.record || options.clear) return change(options);
  if (options.host !== undefined) adapterNamed(options.host, await loadAdapters());
  const query = { ...options, folder: options.here ? process.cwd() : undefined };
  return options.follow ? follow(query, options.json) : show(query, options.json);
}

export function addLog(program: Command): void {
  const reading = ["follow", "limit", "host", "event", "tool", "hook", "session", "here", "since", "refused", "failed"];
  program
    .command("log")
    .description("show what ran lately under the bridge, and what came of it")
    .option("-f, --follow", "go on showing events as they come")
    .option("-n, --limit <count>", "show this many of the newest events", wholeNumber, 20)
    .option("--host <agent>", "only events under this agent")
    .option("--event <name>", "only this event, as the agent names it")
    .option("--tool <name>", "only calls of this tool, as the agent names it")
    .option("--hook <id or name>", "only events that selected this hook; a part of its name will do")
    .option("--session <id>", "only this session")
    .option("--here", "only sessions in this project")
    .option("--since <age>", "only events newer than this, as in 10m", ago)
    .option("--refused", "only events that were refused")
    .option("--failed", "only events on which a hook or crosshook failed")
    .addOption(
      new Option("--record <switch>", 'keep whole payloads, for "crosshook fire --replay"')
        .choices(["on", "off"])
        .conflicts(reading),
    )
    .addOption(new Option("--clear", "delete the whole log").conflicts(reading))
    .option("--json", "print JSON; with --follow, one event a line")
    .addHelpText("after", "\nExamples:\n  crosshook log --follow\n  crosshook log --host cursor --refused --since 1h")
    .action(run);
}
