import { existsSync } from "node:fs";
import { test } from "vitest";
import type { Adapter } from "../contract/adapter.ts";
import { decodeEvent } from "../decode.ts";
import { discover } from "../discover/discover.ts";
import { toModel } from "../merge/model-text.ts";
import { dispatch } from "../run/dispatch.ts";
import type { Launcher } from "../run/launcher.ts";
import { type Case, type Cases, hostOf, judge, layOut, type Observed, readCases, withTomlText } from "./case.ts";
import { bareEnv, createScratch, filledIn, type Scratch } from "./scratch.ts";

/** Sends the event of a case that has been laid out. `cwd` is where the host would start its hooks. */
export type Fire = (each: Case & { host: string; cwd: string }, scratch: Scratch) => Promise<Observed>;

export type CaseOptions =
  /** Runs the engine in this process, with these adapters in this order. */
  | { adapters: readonly Adapter[]; launcher?: Launcher }
  /** Leaves the event to something else, such as a command. */
  | { fire: Fire };

function inProcess(adapters: readonly Adapter[], launcher?: Launcher): Fire {
  return async ({ host, cwd, event: payload, eventName, env: added }, scratch) => {
    const adapter = adapters.find(({ format }) => format === host);
    if (!adapter) throw new Error(`The case's id names the host "${host}", which is not among the adapters.`);
    const env = { ...bareEnv(scratch.home), TMPDIR: scratch.tmp, ...added };
    const { value: event, fault } = decodeEvent(adapter, payload, { env, cwd, event: eventName });
    if (!event) throw new Error(`The case's payload ${fault}.`);
    const { roots } = event.session;
    const { lanes, place, problems } = discover({
      adapters,
      roots,
      env,
      host,
      importsOf: host,
      systemRoot: scratch.root,
    });
    const runtime = { tools: adapter.host.tools, launcher, scratchFolder: () => scratch.tmp };
    const outcome = await dispatch(event, { lanes, place }, runtime);
    return { ...outcome, toModel: toModel(outcome), problems: [...problems, ...outcome.problems] };
  };
}

/** Runs one case in a scratch home and project, with real hooks. It rejects if an expectation does not hold. */
export async function runCase(template: Case, options: CaseOptions): Promise<void> {
  const fire = "fire" in options ? options.fire : inProcess(options.adapters, options.launcher);
  const scratch = createScratch();
  try {
    const each = withTomlText(filledIn(template, scratch));
    layOut(each, scratch);
    const { cwd } = each.event;
    const where = { host: hostOf(each), cwd: typeof cwd === "string" && existsSync(cwd) ? cwd : scratch.project };
    judge(each, await fire({ ...each, ...where }, scratch), scratch);
  } finally {
    scratch.remove();
  }
}

/** Declares one vitest test for each case. */
export function describeCases(cases: Cases, options: CaseOptions): void {
  for (const each of readCases(cases)) test.concurrent(each.id, () => runCase(each, options));
}
