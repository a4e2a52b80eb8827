import { json } from "node:stream/consumers";
import { loadRuntime } from "./runtime.ts";
import { playSession } from "./session.ts";
import type { CursorJob } from "./steps.ts";

const job = (await json(process.stdin)) as CursorJob;
const runtime = await loadRuntime(job.sdkDir, job.workspace, job.trusted);
for (const error of runtime.configErrors) console.error(error);
const report = await playSession(job, runtime);
// The runtime leaves handles open, so the process would not end by itself.
process.stdout.write(`\n${JSON.stringify({ report })}\n`, () => process.exit(0));
