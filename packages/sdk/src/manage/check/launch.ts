import { basename, isAbsolute, join, resolve } from "node:path";
import type { Env, EventContext, Hook } from "@crosshook/core";
import { parseShell, projectOf, type Word } from "@crosshook/core/adapter";
import type { Format } from "./format.ts";
import { type Call, callOf } from "./programs.ts";
import { assignedIn, withoutLiterals } from "./shell-text.ts";
import type { Survey } from "./survey.ts";

/** A word of a command. `known` means that `text` is what the program gets. */
export interface Argument extends Word {
  known: boolean;
}

export interface Step extends Call {
  /** Absent after a `cd` to a folder that cannot be worked out. */
  cwd?: string;
  /** Its working folder follows the agent's `cd`. */
  drifts: boolean;
  words: readonly Argument[];
}

/** What a command hook would really run, and from where. */
export interface Launch {
  /** Why its agent would not start it. */
  fault?: string;
  /** The name of the shell, and what it is given, if there is one. */
  shell?: string;
  line?: string;
  steps: readonly Step[];
  /** All the variables that it gets, and those of them that the agent adds. */
  env: Env;
  given: Env;
}

/** Arithmetic and tests, whose operators would be taken for those between commands. */
const NO_COMMANDS = /\$?\(\([^()]*\)\)|\[\[ .{0,500}? \]\]/g;

export const GIT_ROOT: RegExp = /\$\(git rev-parse --show-toplevel[^()]*\)|`git rev-parse --show-toplevel`/;

/** The event as the hook's own agent would raise it in a folder. A dialect may be kinder under other hosts. */
function raisedIn(cwd: string, { format, event }: Hook, context: EventContext): EventContext {
  const session = { ...context.event.session, cwd };
  return { ...context, event: { ...context.event, session, origin: { format, event, payload: {} } } };
}

function commandsOf(line: string, env: Env, gitRoot: string | undefined): Argument[][] {
  const assigned = assignedIn(line);
  const values = assigned.size === 0 ? env : { ...env, ...Object.fromEntries([...assigned].map((name) => [name])) };
  const argument = ({ raw, text }: Word): Argument => {
    const filled = gitRoot ? text.replace(GIT_ROOT, () => gitRoot) : text;
    const active = withoutLiterals(raw);
    const expands = /[$`]/.test(filled) && /[$`]/.test(active);
    // A default that starts with a tilde is the shell's to expand.
    return { raw, text: filled, known: !expands && !/[*?]|\{\{|^~\w|-~/.test(active) };
  };
  return (parseShell(line.replace(NO_COMMANDS, "true"), values)?.commands ?? []).map(({ words }) =>
    words.map(argument),
  );
}

export function launchOf(hook: Hook, format: Format, { place }: Survey): Launch | undefined {
  const { view, context } = format.show(hook.event);
  const project = projectOf(hook, place);
  const from = (cwd: string) => format.adapter.dialect.invoke(hook, view, raisedIn(cwd, hook, context));
  const { value: invocation, fault } = from(project);
  if (!invocation) return { fault, steps: [], env: place.env, given: {} };
  if (invocation.type !== "process") return undefined;

  const { file, args, scratchFiles = [] } = invocation;
  const given = { ...invocation.env, ...Object.fromEntries(scratchFiles.map((name) => [name, "scratch"])) };
  const env = { ...place.env, ...given };
  const isShell = /^-l?c$/.test(args[0] ?? "") && args.length === 2 && /^(ba|da|z|k)?sh$/.test(basename(file));
  const line = isShell ? args[1] : undefined;
  const commands =
    line === undefined
      ? [[file, ...args].map((text) => ({ raw: text, text, known: !text.includes("{{") }))]
      : commandsOf(line, { ...env, PWD: undefined }, place.gitRoot);

  const below = from(join(project, "subfolder")).value;
  let drifts = below?.type === "process" && below.cwd !== invocation.cwd;
  let cwd: string | undefined = invocation.cwd;
  const steps = commands.flatMap((words): Step[] => {
    const [first, target] = words;
    if (!first) return [];
    const step = { ...callOf(words), words, cwd, drifts };
    if (first.text === "cd" || first.text === "pushd") {
      const isKnown = target?.known && !target.text.startsWith("-") && (cwd || isAbsolute(target.text));
      cwd = isKnown ? resolve(cwd ?? "/", target.text) : undefined;
      drifts &&= cwd !== undefined && !isAbsolute(target?.text ?? "/");
    }
    return [step];
  });
  return { shell: isShell ? basename(file) : undefined, line, steps, env, given };
}

/** The file that a word of a step names, if that can be told. */
export function pathOf({ cwd }: Step, word: Argument | undefined): string | undefined {
  return word?.known && (cwd || isAbsolute(word.text)) ? resolve(cwd ?? "/", word.text) : undefined;
}
