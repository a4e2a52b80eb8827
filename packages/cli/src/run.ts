import { CrosshookError, type Problem, type Reply } from "@crosshook/core";
import { asString, asStrings, messageOf } from "@crosshook/core/adapter";
import { adapterNamed, answerHost, exitWith, failureReply, foreignHooks, readStdin } from "@crosshook/sdk/engine";
import { loadAdapters, refusalWithout } from "./adapters.ts";

const OPTIONS = {
  host: { type: "string" },
  project: { type: "string" },
  event: { type: "string" },
  refusal: { type: "string" },
  adapter: { type: "string", multiple: true },
} as const;

/** An entry that a teammate's later release wrote may have more options, and must still guard. */
function readArguments(args: readonly string[]) {
  const { parseArgs } = process.getBuiltinModule("node:util");
  const { values } = parseArgs({ args: [...args], options: OPTIONS, strict: false });
  const unknown = Object.keys(values).filter((name) => !Object.hasOwn(OPTIONS, name));
  const problems = unknown.map(
    (name): Problem => ({
      severity: "warning",
      message: `The entry's option --${name} is unknown and was ignored. Upgrade crosshook, or run "crosshook install" again.`,
    }),
  );
  return {
    host: asString(values.host),
    // An unset variable leaves this empty, which must not stand for whatever folder the agent is in.
    project: asString(values.project) || undefined,
    event: asString(values.event),
    refusal: asString(values.refusal),
    named: asStrings(values.adapter),
    problems,
  };
}

async function answer(args: readonly string[]): Promise<Reply> {
  const { host: name, project, event, refusal, named, problems } = readArguments(args);
  if (name === undefined) throw new CrosshookError("Name the agent that is calling, as in: run --host claude");
  const adapters = await loadAdapters(named);
  const refused = refusalWithout([name], adapters, refusal);
  if (refused) return refused;
  const host = adapterNamed(name, adapters);
  return answerHost({
    host,
    adapters,
    input: readStdin(),
    event,
    entry: `run ${project ?? ""}`,
    select(roots, decoded) {
      const selection = foreignHooks({ host, adapters, project }, roots, decoded);
      return { ...selection, problems: [...problems, ...(selection.problems ?? [])] };
    },
  });
}

/** `crosshook run`: what an agent calls on each event. It loads neither commander nor the other commands. */
export async function run(args: readonly string[]): Promise<never> {
  return exitWith(await answer(args).catch((error) => failureReply(messageOf(error))));
}
