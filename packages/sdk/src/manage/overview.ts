import { type Adapter, discover, type Env } from "@crosshook/core";
import { check } from "./check/check.ts";
import { agentsOf, isOnThisMachine } from "./install/agents.ts";
import { coverageUnderEach } from "./install/coverage.ts";
import { sparing } from "./sparing.ts";

export interface OverviewOptions {
  adapters: readonly Adapter[];
  cwd: string;
  home?: string;
  env?: Env;
}

export interface AgentOverview {
  format: string;
  title: string;
  /** How many hooks in its format apply here, and the files that hold them. */
  hooks: number;
  files: string[];
  /** Whether it has a bridge entry that it runs. */
  bridged: boolean;
  /** How many hooks of other formats would run under it, in their own dialect, once the bridge is installed. */
  missing: number;
}

export interface Overview {
  /** The agents that are on this machine or have hooks here. */
  agents: AgentOverview[];
  /** How many hooks wait for trust. */
  untrusted: number;
  /** How many of each `check` finds, apart from the wait for trust. */
  errors: number;
  warnings: number;
}

/** How things stand in a folder, in counts. Like `check`, it runs nothing and writes nothing. */
export function overview(options: OverviewOptions): Promise<Overview> {
  return sparing(options.adapters, [], (adapters) => countUp({ ...options, adapters }));
}

async function countUp(options: OverviewOptions): Promise<Overview> {
  const where = { ...options, roots: [options.cwd] };
  const { hooks, context } = discover(where);
  const installable = await agentsOf(options.adapters);
  const coverages = await coverageUnderEach(where);
  const agents: AgentOverview[] = [];
  for (const { format, title } of options.adapters) {
    const own = hooks.filter((hook) => hook.format === format);
    const agent = installable.find(({ adapter }) => adapter.format === format);
    const isPresent = !!agent && isOnThisMachine(agent, context);
    if (!isPresent && own.length === 0) continue;
    const coverage = coverages.find(({ host }) => host === format);
    const missing = coverage?.hooks.filter(({ fate }) => fate === "unbridged" || fate === "imported") ?? [];
    agents.push({
      format,
      title,
      hooks: own.length,
      files: [...new Set(own.map(({ source }) => source.file))],
      bridged: !!coverage?.bridges.length,
      missing: isPresent ? missing.length : 0,
    });
  }
  const findings = (await check(options)).problems.filter(({ code }) => code !== "untrusted-project");
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const untrusted = hooks.filter(({ state }) => state === "untrusted").length;
  return { agents, untrusted, errors, warnings: findings.length - errors };
}
