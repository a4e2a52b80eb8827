import { fork } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { bareEnv, type Scratch } from "../test/support/scratch.ts";
import type { Agents } from "./agents.ts";
import { bundle } from "./bundle.ts";
import type { Request, Response } from "./programs/host.ts";
import { interleave, measure, type Row, row } from "./row.ts";
import { commands, HOOK, scratchWith, writeGate, writeMany } from "./workload.ts";

/** Far shorter than a model takes, and long enough for the processor's caches to go cold. */
const PAUSE_MS = 100;

/** A shell's environment has some forty variables, and each is copied for each hook. */
const USUAL_ENV = Object.fromEntries(
  Array.from({ length: 40 }, (_, index) => [`VARIABLE_${index}`, "/some/value ".repeat(4)]),
);

async function startHost(megabytes: number) {
  const scratch = scratchWith(() => {});
  const child = fork(await bundle("programs/host.ts", scratch.tmp), [`${megabytes}`], {
    cwd: scratch.project,
    env: { ...USUAL_ENV, ...bareEnv(scratch.home), TMPDIR: scratch.tmp },
    execArgv: [],
  });
  const died = new Promise<never>((_, reject) =>
    child.on("exit", (code) => code && reject(new Error("The host failed"))),
  );
  const host = {
    memoryMb: 0,
    stop: () => child.disconnect(),
    /** Returns a function that has the host make these calls. */
    timing:
      (request: Request, pauseMs = 0) =>
      async () => {
        await sleep(pauseMs);
        child.send(request);
        const response = await Promise.race([new Promise<Response>((resolve) => child.once("message", resolve)), died]);
        host.memoryMb = Math.max(host.memoryMb, response.memoryMb);
        return response.timesMs;
      },
  };
  return host;
}

const homeWith = (write: (scratch: Scratch) => void) => scratchWith(write).home;
const gate = (format: "claude" | "grok", lines: string[]) => homeWith((scratch) => writeGate(scratch, format, lines));

/** Command hooks with a pause between calls, from a small host and a large one. */
export async function pausedRows(rounds: number, agents?: Agents): Promise<Row[]> {
  const [small, large] = [await startHost(0), await startHost(500)];
  const kinds = [
    ["1 Claude hook", gate("claude", commands(1)), "Claude Code", "claude1", 0.6],
    ["5 Claude hooks", gate("claude", commands(5)), "Claude Code", "claude5", 0.5],
    ["1 Grok hook", gate("grok", commands(1)), "Grok", "grok1", 0.5],
    ["5 Grok hooks", gate("grok", commands(5)), "Grok", "grok5", 0.5],
    ["1 Claude hook that is no plain line", gate("claude", [`{ ${HOOK}; }`]), "Claude Code", "claude1", 0.6],
  ] as const;
  const takers = kinds.flatMap(([name, home]) => [
    [name, small.timing({ home, calls: 1 }, PAUSE_MS)],
    [`large ${name}`, large.timing({ home, calls: 1 }, PAUSE_MS)],
  ]);
  const samples: Record<string, number[]> = {};
  try {
    for (let round = 0; round < rounds; round++) {
      await agents?.round();
      // The first calls after the agents' turn have had a far longer pause, and do not count.
      const taken = await interleave<string>(Object.fromEntries(takers), 2, round === 0 ? 3 : 1);
      for (const [name, times] of Object.entries(taken)) samples[name] = (samples[name] ?? []).concat(times);
    }
  } finally {
    small.stop();
    large.stop();
  }
  const added = await agents?.added(rounds);
  const inSmall = (name: string) => measure(samples[name] ?? [], small.memoryMb);
  return [
    ...kinds.map(([name, , agent, kind, target]) =>
      added === undefined
        ? row(`SDK, ${name}`, inSmall(name), "itself", inSmall(name).medianMs)
        : row(`SDK, ${name}`, inSmall(name), agent, added[kind], target),
    ),
    ...kinds.map(([name]) =>
      row(
        `500 MB host, ${name}`,
        measure(samples[`large ${name}`] ?? [], large.memoryMb),
        "small host",
        inSmall(name).medianMs,
        1.2,
      ),
    ),
  ];
}

export async function backToBackRows(rounds: number): Promise<Row[]> {
  const rows: Row[] = [];
  for (const [size, megabytes, calls] of [
    ["small", 0, 30],
    ["500 MB", 500, 12],
  ] as const) {
    const host = await startHost(megabytes);
    for (const count of [1, 5]) {
      const requests = {
        sdk: { home: gate("claude", commands(count)), calls },
        bare: { bare: commands(count), calls },
      };
      // The first calls of a series find helpers waiting, so they do not count.
      const unaided = (request: Request) => async () =>
        (await host.timing({ ...request, calls: calls + 8 / count })()).slice(-calls);
      const { sdk, bare } = await interleave(
        { sdk: unaided(requests.sdk), bare: unaided(requests.bare) },
        megabytes ? Math.ceil(rounds / 3) : rounds,
        1,
      );
      const path = `Back to back, ${size} host, ${count} Claude hook${count > 1 ? "s" : ""}`;
      rows.push(row(path, measure(sdk, host.memoryMb), "`spawn`", measure(bare).medianMs, 1.2));
    }
    host.stop();
  }
  return rows;
}

export async function callbackRows(rounds: number, agents?: Agents): Promise<Row[]> {
  const added = await agents?.added(rounds);
  const host = await startHost(0);
  const withCallback = { home: homeWith(() => {}), callback: true };
  const cold = await interleave({ call: host.timing({ ...withCallback, calls: 1 }, PAUSE_MS) }, rounds * 2, 3);
  const takers = {
    callback: host.timing({ ...withCallback, calls: 1000 }),
    unmatched: host.timing({ home: homeWith((scratch) => writeMany(scratch, 1000, 0)), calls: 1000 }),
  };
  const samples = await interleave(takers, rounds, 3).finally(host.stop);
  const callback = measure(samples.callback, host.memoryMb);
  const [against, againstMs] = added ? ["Claude Agent SDK", added.callback] : ["the loop", callback.medianMs];
  return [
    row("SDK, a callback, in a loop", callback, against, againstMs, added && 0.02),
    row("SDK, a callback, in a new process with pauses", measure(cold.call), against, againstMs, added && 0.02),
    row(
      "SDK, no match among 1,000 hooks",
      measure(samples.unmatched, host.memoryMb),
      "the callback",
      callback.medianMs,
      1,
    ),
  ];
}
