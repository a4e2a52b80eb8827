import { CrosshookError, type Reply } from "@crosshook/core";
import { messageOf } from "@crosshook/core/adapter";
import { adapterNamed, answerHost, exitWith, failureReply, foreignHooks, readStdin } from "@crosshook/sdk/engine";
import { loadAdapters } from "./adapters.ts";

const OPTIONS = {
  host: { type: "string" },
  project: { type: "string" },
  event: { type: "string" },
  adapter: { type: "string", multiple: true },
} as const;

async function answer(args: readonly string[]): Promise<Reply> {
  const { values } = process.getBuiltinModule("node:util").parseArgs({ args: [...args], options: OPTIONS });
  if (values.host === undefined) throw new CrosshookError("Name the agent that is calling, as in: run --host claude");
  const adapters = await loadAdapters(values.adapter ?? []);
  const host = adapterNamed(values.host, adapters);
  const { project, event } = values;
  return answerHost({
    host,
    adapters,
    input: readStdin(),
    event,
    entry: `run ${project ?? ""}`,
    select: (roots, decoded) => foreignHooks({ host, adapters, project }, roots, decoded),
  });
}

/** `crosshook run`: what an agent calls on each event. It loads neither commander nor the other commands. */
export async function run(args: readonly string[]): Promise<never> {
  return exitWith(await answer(args).catch((error) => failureReply(messageOf(error))));
}
