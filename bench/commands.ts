import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { crosshookArguments } from "../packages/core/src/toolkit/entry-line.ts";
import { CLI } from "../test/support/cli.ts";
import { bareEnv, type Scratch } from "../test/support/scratch.ts";
import { bundle } from "./bundle.ts";
import { interleave, type Measure, measure, type Row, row } from "./row.ts";
import { cursorPayload, grokPayload, HOOK, scratchWith, writeMany } from "./workload.ts";

const PEAK_MEMORY = fileURLToPath(new URL("programs/peak-memory.cjs", import.meta.url));

/** One run of Node. What it prints must match `prints`, so that a failure cannot pass for speed. */
interface Command {
  args: string[];
  scratch: Scratch;
  input?: string;
  prints: RegExp;
}

function run({ args, scratch, input = "", prints }: Command, preload: string[] = []): number {
  const env = { ...bareEnv(scratch.home), PEAK_FILE: scratch.path("~/peak") };
  const started = performance.now();
  const { stdout, stderr, error } = spawnSync(process.execPath, [...preload, ...args], {
    cwd: scratch.project,
    env,
    input,
    maxBuffer: 2 ** 28,
  });
  const ms = performance.now() - started;
  if (error || !prints.test(`${stdout}${stderr}`))
    throw new Error(`${args.join(" ")}: ${error ?? `${stdout}${stderr}`.slice(0, 2000)}`);
  return ms;
}

async function measureAll(all: Record<string, Command>, rounds: number): Promise<(name: string) => Measure> {
  const takers = Object.fromEntries(Object.entries(all).map(([name, command]) => [name, () => run(command)]));
  const samples = await interleave(takers, rounds, 1);
  const measures = Object.entries(all).map(([name, command]) => {
    run(command, ["--require", PEAK_MEMORY]);
    return [name, measure(samples[name] ?? [], Number(command.scratch.read("~/peak")) / 1024)];
  });
  return (name) => Object.fromEntries(measures)[name];
}

const NODE = "`node -e 0`";
const bareNode = (): Command => ({ args: ["-e", "0"], scratch: scratchWith(() => {}), prints: /^$/ });

function crosshook(args: string[], prints: RegExp, hooks: number, matching = 1, bytes?: number): Command {
  const scratch = scratchWith((made) => writeMany(made, hooks, matching));
  return { args: [CLI, ...args], scratch, input: bytes ? grokPayload(scratch, bytes) : undefined, prints };
}

const MIGRATE = ["migrate", "--from", "claude", "--to", "cursor", "--scope", "user"];

/** What the first of Cursor's entries runs, when this many hooks have been migrated there and their originals stay. */
function migratedEntry(hooks: number): Command {
  const command = crosshook(MIGRATE, /Changed/, hooks);
  const { scratch } = command;
  run(command);
  const [{ command: line }] = JSON.parse(scratch.read("~/.cursor/hooks.json") ?? "").hooks.preToolUse;
  const args = crosshookArguments({ type: "command", command: line }) ?? [];
  return { args: [CLI, ...args], scratch, input: cursorPayload(scratch), prints: /^\{\}\s*$/ };
}

/** What agents start on every event. */
export async function startRows(rounds: number): Promise<Row[]> {
  const silent = /^(?:\{\})?\s*$/;
  const exec = [
    "exec",
    "--host",
    "grok",
    "--from",
    "claude",
    "--file",
    "~/.claude/settings.json",
    "--on",
    "PreToolUse",
    "--",
    HOOK,
  ];
  const served = crosshook([], /No echoes/, 0, 0, 1000);
  const targets: [string, Command, number][] = [
    ["`run`, no match among 5 hooks", crosshook(["run", "--host", "grok"], silent, 5, 0, 1000), 1.4],
    [
      "A bundled `serveHooks` script",
      { ...served, args: [await bundle("programs/guard.ts", served.scratch.tmp)] },
      1.4,
    ],
    ["`run`, 1 shell hook among 5", crosshook(["run", "--host", "grok"], silent, 5, 1, 1000), 1.9],
    ["`exec`, 1 shell hook", crosshook(exec, silent, 0, 0, 1000), 1.9],
    ["`exec`, 1 of 50 migrated hooks", migratedEntry(50), 1.9],
  ];
  const of = await measureAll({ ...Object.fromEntries(targets), [NODE]: bareNode() }, rounds);
  for (const [name, { scratch }] of targets.slice(2)) {
    if (!scratch.read("~/.local/state/crosshook/log.jsonl")?.includes('"status":"ok"'))
      throw new Error(`${name} ran no hook`);
  }
  return targets.map(([name, , target]) => row(name, of(name), NODE, of(NODE).medianMs, target));
}

const list = (hooks: number) => crosshook(["list"], /cat >/, hooks);
const fire = (hooks: number, bytes: number) => crosshook(["fire", "--host", "grok"], /^ +pass /m, hooks, 1, bytes);
const check = (hooks: number) => crosshook(["check"], /Checked/, hooks);
const migrate = (hooks: number) => crosshook([...MIGRATE, "--dry-run"], /exec --host/, hooks);

function migrateAgain(hooks: number): Command {
  const { scratch } = migratedEntry(hooks);
  return { args: [CLI, ...MIGRATE, "--dry-run", "--move"], scratch, prints: /--source moved/ };
}

/** What people run, against bare Node. */
export async function commandRows(rounds: number): Promise<Row[]> {
  const all = {
    "`list`, 1 hook": list(1),
    "`list`, 1,000 hooks": list(1000),
    "`fire`, 1 hook, 1 kB": fire(1, 1e3),
    "`fire`, 1,000 hooks, 1 kB": fire(1000, 1e3),
    "`fire`, 1 hook, 10 MB": fire(1, 1e7),
    "`fire`, 1,000 hooks, 10 MB": fire(1000, 1e7),
  };
  const of = await measureAll({ ...all, [NODE]: bareNode() }, rounds);
  return [NODE, ...Object.keys(all)].map((name) => row(name, of(name), NODE, of(NODE).medianMs));
}

/** The same at ten times the size. The sizes are near the limits of a hook file and a payload, where growth would show. */
export async function growthRows(rounds: number): Promise<Row[]> {
  const pairs: [string, string, Command, Command][] = [
    ["`list`, 10,000 hooks", "1,000", list(1000), list(10_000)],
    ["`check`, 10,000 hooks", "1,000", check(1000), check(10_000)],
    ["`migrate`, 3,000 hooks", "300", migrate(300), migrate(3000)],
    ["`migrate`, 2,000 entries that all change", "200", migrateAgain(200), migrateAgain(2000)],
    ["`fire`, 10,000 hooks", "1,000", fire(1000, 1e3), fire(10_000, 1e3)],
    ["`fire`, 50 MB", "5 MB", fire(1, 5e6), fire(1, 5e7)],
  ];
  const rows: Row[] = [];
  for (const [path, against, small, large] of pairs) {
    const of = await measureAll({ small, large }, rounds);
    const memoryRatio = (of("large").memoryMb ?? 0) / (of("small").memoryMb ?? 0);
    rows.push({ ...row(path, of("large"), against, of("small").medianMs, 10), memoryRatio });
  }
  return rows;
}
