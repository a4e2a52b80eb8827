import {
  type Adapter,
  CrosshookError,
  discover,
  type Env,
  type HookSet,
  isAlwaysTrusted,
  type Problem,
} from "@crosshook/core";
import { count, isInside } from "@crosshook/core/adapter";
import type { FileChange } from "../edits/changes.ts";
import { asIfChanged } from "../edits/preview.ts";
import { requireWritable } from "../files/writable.ts";
import { sparingWrites } from "../sparing.ts";
import { type Agent, agentNamed, agentsOf, isOnThisMachine } from "./agents.ts";
import { type Coverage, coverageUnder } from "./coverage.ts";
import { isExclusive } from "./entries.ts";
import { applyInstall, applyUninstall, planInstall, planUninstall, type Step } from "./plan.ts";

export interface UninstallOptions {
  adapters: readonly Adapter[];
  /** Formats. Without any, the agents that are on this machine. */
  agents?: readonly string[];
  /** The default is `user`. A project is the git root at or above `cwd`, or else `cwd`. */
  scope?: "user" | "project";
  /** Plans and reports, and writes nothing. */
  dryRun?: boolean;
  cwd: string;
  home?: string;
  env?: Env;
}

export interface InstallOptions extends UninstallOptions {
  /**
   * Gate entries refuse while crosshook is missing, and a project gets placeholders. By default an install stays as it
   * is, so that bringing it up to date does not weaken it, and a new one is not exclusive.
   */
  exclusive?: boolean;
  /** The absolute paths of Node and of the command's entry file, which a user's entries name. */
  node: string;
  script: string;
}

/** What was done to one agent, or would be. */
export interface AgentResult {
  host: string;
  title: string;
  /** Only the files that change. */
  changes: FileChange[];
  /** Why the agent's files could not be changed. */
  error?: string;
  notes: readonly string[];
  /** After an install, whether it is exclusive. */
  exclusive?: boolean;
  /** After an install, what runs under the agent. */
  coverage?: Coverage;
}

export interface InstallReport {
  agents: AgentResult[];
  problems: Problem[];
}

async function prepare({ adapters, agents: names = [], scope, cwd, home, env }: UninstallOptions) {
  const all = await agentsOf(adapters);
  const named = [...new Set(names.map((name) => agentNamed(name, all, adapters)))];
  const here = discover({ adapters, roots: [cwd], home, env });
  const project = scope === "project" ? (here.place.gitRoot ?? here.place.start) : undefined;
  if (project && isAlwaysTrusted(project, here.place))
    throw new CrosshookError(`${project} is not a project. Go to the project's folder, or leave out --scope project.`);
  const where = { adapters, roots: [project ?? cwd], home, env };
  return { all, named, project, where, set: project ? discover(where) : here };
}

/** Plans and applies one agent's changes. A fault in its files does not keep the other agents from theirs. */
function carryOut(
  { adapter }: Agent,
  plan: () => { steps: readonly Step[]; notes?: readonly string[] },
  apply: (steps: readonly Step[]) => unknown,
): AgentResult {
  const result = { host: adapter.format, title: adapter.title, changes: [], notes: [] };
  try {
    const { steps, notes = [] } = plan();
    const changes = steps.flatMap(({ file, before, after }) => (before === after ? [] : { file, before, after }));
    // All are checked first, so that an agent is not left with half of its changes, and a dry run tells the truth.
    for (const { file } of changes) requireWritable(file);
    apply(steps);
    return { ...result, changes, notes: changes.length > 0 ? notes : [] };
  } catch (error) {
    if (error instanceof CrosshookError) return { ...result, error: error.message };
    throw error;
  }
}

function failClosedWarning({ host, title, hooks }: Coverage, project: string | undefined): Problem[] {
  const scope = project ? "project" : "user";
  // A project's entries answer only for its own hooks.
  const reached = hooks.filter(({ hook }) => !project || isInside(project, hook.file));
  const exposed = reached.filter(({ hook, fate }) => hook.failClosed && (fate === "bridged" || fate === "twice"));
  const message = `If crosshook goes missing, ${title} will work on without ${count(exposed.length, "hook")} meant to fail closed. To have it refuse instead, run "crosshook install ${host} --scope ${scope} --exclusive".`;
  const [first] = exposed;
  return first ? [{ severity: "warning", file: first.hook.file, line: first.hook.line, message }] : [];
}

function foundAgents(all: readonly Agent[], { context }: HookSet): Agent[] {
  const found = all.filter((agent) => isOnThisMachine(agent, context));
  if (found.length > 0) return found;
  const formats = all.map(({ adapter }) => adapter.format).join(", ");
  throw new CrosshookError(`No agent was found on this machine. Name the ones that you use, of: ${formats}.`);
}

/** Adds the bridge to agents, or brings it up to date, and reports what then runs under each. */
export function install(options: InstallOptions): Promise<InstallReport> {
  return sparingWrites(options, options.agents ?? [], addBridge);
}

async function addBridge(options: InstallOptions): Promise<InstallReport> {
  const { scope = "user", dryRun, node, script } = options;
  const { all, named, project, where, set } = await prepare(options);
  const problems = [...set.problems];
  const agents = (named.length > 0 ? named : foundAgents(all, set)).map((agent): AgentResult => {
    const { exclusive = isExclusive(agent, set, project) } = options;
    const result = carryOut(
      agent,
      () => {
        const target = project ? { project } : { node, script };
        const steps = planInstall(agent, set, target, exclusive, (problem) => problems.push(problem));
        return { steps, notes: agent.installer.notes?.("install", scope) };
      },
      (steps) => dryRun || applyInstall(steps, set),
    );
    return { ...result, exclusive };
  });
  const files = asIfChanged(dryRun ? agents.flatMap(({ changes }) => changes) : []);
  for (const agent of agents.filter(({ error }) => !error)) {
    agent.coverage = await coverageUnder({ ...where, host: agent.host, files });
    problems.push(...agent.coverage.problems, ...(agent.exclusive ? [] : failClosedWarning(agent.coverage, project)));
  }
  if (!project && /\/(_npx|dlx)\//.test(script)) {
    const message = `This copy of crosshook is in a cache that may be emptied. Run "npm install --global @crosshook/cli", then install again.`;
    problems.push({ severity: "warning", file: script, message });
  }
  return { agents, problems: [...new Map(problems.map((problem) => [JSON.stringify(problem), problem])).values()] };
}

/** Takes the bridge out of agents, with all that came with it. Without names, out of every agent that has it. */
export function uninstall(options: UninstallOptions): Promise<InstallReport> {
  return sparingWrites(options, options.agents ?? [], removeBridge);
}

async function removeBridge(options: UninstallOptions): Promise<InstallReport> {
  const { all, named, project, set } = await prepare(options);
  const candidates = all.filter(({ installer }) => !installer.file(set.context, project).fault);
  const agents = (named.length > 0 ? named : candidates).map((agent) =>
    carryOut(
      agent,
      () => ({
        steps: planUninstall(agent, set, project),
        notes: agent.installer.notes?.("uninstall", options.scope ?? "user"),
      }),
      (steps) => options.dryRun || applyUninstall(steps, set),
    ),
  );
  return {
    agents: agents.filter(({ changes, error }) => named.length > 0 || error || changes.length > 0),
    problems: set.problems.filter(({ adapter }) => adapter),
  };
}
