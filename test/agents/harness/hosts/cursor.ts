import { createRequire } from "node:module";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { CursorJob, CursorReport, CursorStep } from "../cursor/steps.ts";
import { defineHost, type Host } from "../host.ts";
import { agentPaths } from "../install.ts";
import { launch } from "../launch.ts";
import { type Tools, translate } from "../script.ts";

const TSX = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
const WORKER = fileURLToPath(new URL("../cursor/worker.ts", import.meta.url));

const tools: Tools<{ cursor: CursorStep }> = {
  shell: (shell, cwd) => ({ cursor: { shell, cwd } }),
  write: (write, content) => ({ cursor: { write, content } }),
  read: (read) => ({ cursor: { read } }),
};

/**
 * Cursor's agent loop lives on its servers. Its real hook runtime loads, runs and merges the hooks and wraps each
 * tool; the loop around it, the tools themselves and the permission prompt are played as Cursor documents them.
 */
export const cursor: Host = defineHost("cursor", async (session) => {
  const { cwd, prompt, trusted, permissions } = session;
  const steps = translate(session.steps, cwd, tools).map((step) => {
    if ("cursor" in step) return step.cursor;
    if ("text" in step) return step;
    throw new Error(`Cursor has no model to give ${JSON.stringify(step)}. Use a { cursor } step.`);
  });
  const job: CursorJob = { sdkDir: agentPaths.cursorSdk, workspace: cwd, prompt, steps, trusted, permissions };
  // The runtime reads HOME and hands its whole environment to hooks, so it gets a process of its own.
  const { output, messages } = await launch<{ report?: CursorReport }>(session, {
    command: [process.execPath, "--import", TSX, WORKER],
    input: JSON.stringify(job),
  });
  const report = messages.at(-1)?.report;
  if (!report) throw new Error(`Cursor's hook runtime ended without a result:\n${output.stderr.slice(-2000)}`);
  return { ...output, ...report, requests: [] };
});
