import { CrosshookError, type Problem, type Reply } from "@crosshook/core";
import { messageOf } from "@crosshook/core/adapter";
import { adapterNamed, answerHost, exitWith, failureReply, foreignHooks, readStdin } from "@crosshook/sdk/engine";
import { loadAdapters, refusalWithout } from "./adapters.ts";

const OPTIONS = ["host", "project", "event", "refusal", "adapter"];

/** The values of each `--name value` or `--name=value`. Node's `parseArgs` takes longer to load than hooks do to match. */
function optionsIn(args: readonly string[]): Map<string, string[]> {
  const options = new Map<string, string[]>();
  for (const [index, arg] of args.entries()) {
    if (!arg.startsWith("--")) continue;
    const [name = "", ...joined] = arg.slice(2).split("=");
    const next = args[index + 1] ?? "";
    const value = joined.length > 0 ? joined.join("=") : next.startsWith("--") ? "" : next;
    // An unset variable leaves a value empty, which must not stand for whatever folder the agent is in.
    options.set(name, (options.get(name) ?? []).concat(value || []));
  }
  return options;
}

/** An entry that a teammate's later release wrote may have more options, and must still guard. */
function readArguments(args: readonly string[]) {
  const options = optionsIn(args);
  const unknown = [...options.keys()].filter((name) => !OPTIONS.includes(name));
  const problems = unknown.map(
    (name): Problem => ({
      severity: "warning",
      message: `The entry's option --${name} is unknown and was ignored. Upgrade crosshook, or run "crosshook install" again.`,
    }),
  );
  const [host, project, event, refusal] = OPTIONS.map((name) => options.get(name)?.at(-1));
  return { host, project, event, refusal, named: options.get("adapter") ?? [], problems };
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
