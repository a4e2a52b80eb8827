// A program that embeds the SDK, and times tool calls when its parent asks.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createHooks, type Turn } from "@crosshook/sdk";

export interface Request {
  /** The home whose hooks load. Without one, the commands in `bare` are spawned with no engine. */
  home?: string;
  callback?: boolean;
  bare?: string[];
  calls: number;
}

export interface Response {
  timesMs: number[];
  memoryMb: number;
}

const ballast: object[][] = [];
while (process.memoryUsage.rss() < Number(process.argv[2]) * 2 ** 20) {
  ballast.push(Array.from({ length: 10_000 }, (_, index) => ({ index, text: new Array(30).fill(index) })));
}

const turns = new Map<string, Turn>();
let callbacks = 0;

function fail(message: string): never {
  throw new Error(message);
}

async function turnIn(home: string, callback?: boolean): Promise<Turn> {
  const hooks = await createHooks({
    home,
    tools: { run: "shell" },
    onReport: (report) => "run" in report && fail(report.text),
  });
  if (callback) hooks.on("PreToolUse", { action: "shell" }, () => void callbacks++);
  const turn = await (await hooks.startSession()).prompt("go");
  turns.set(home, turn);
  return turn;
}

function spawnBare(command: string): Promise<unknown> {
  const child = spawn("/bin/sh", ["-c", command]);
  child.stdin.end(JSON.stringify({ command: "true".repeat(100) }));
  child.stdout.resume();
  child.stderr.resume();
  return once(child, "close");
}

process.on("message", async ({ home, callback, bare = [], calls }: Request) => {
  const turn = home === undefined ? undefined : (turns.get(home) ?? (await turnIn(home, callback)));
  const timesMs: number[] = [];
  callbacks = 0;
  for (let index = 0; index < calls; index++) {
    const started = performance.now();
    const outcome = await (turn
      ? turn.runTool({ name: "run", input: { command: `true ${index}` } }, () => "")
      : Promise.all(bare.map(spawnBare)));
    timesMs.push(performance.now() - started);
    if ("status" in outcome && outcome.status !== "ok") fail(outcome.toModel);
  }
  if (callback && callbacks !== calls) fail("The callback was not called on every call");
  process.send?.({ timesMs, memoryMb: process.memoryUsage.rss() / 2 ** 20 } satisfies Response);
});
process.on("disconnect", () => {
  ballast.length = 0;
  process.exit();
});
