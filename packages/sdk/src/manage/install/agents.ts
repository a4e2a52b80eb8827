import { delimiter, join } from "node:path";
import { type Adapter, CrosshookError, type DiscoveryContext, type Installer } from "@crosshook/core";
import { adapterNamed } from "../../engine/adapters.ts";

/** An agent that the bridge can be installed in. */
export interface Agent {
  adapter: Adapter;
  installer: Installer;
}

/** Where the table of events is in an agent's files. An item's path is this, its event and its index. */
export const tableOf = ({ installer }: Agent): readonly string[] => installer.eventsAt ?? ["hooks"];

export async function agentsOf(adapters: readonly Adapter[]): Promise<Agent[]> {
  const loaded = await Promise.all(
    adapters.map(async (adapter) => ({ adapter, installer: (await adapter.manage?.())?.install })),
  );
  return loaded.flatMap(({ adapter, installer }) => (installer ? { adapter, installer } : []));
}

export function agentNamed(name: string, agents: readonly Agent[], adapters: readonly Adapter[]): Agent {
  const adapter = adapterNamed(name, adapters);
  const agent = agents.find((candidate) => candidate.adapter === adapter);
  if (agent) return agent;
  throw new CrosshookError(
    `The ${adapter.format} adapter cannot install the bridge. In ${adapter.title}, add a hook that runs "crosshook run --host ${adapter.format}" by hand.`,
  );
}

export function isOnThisMachine({ installer }: Agent, context: DiscoveryContext): boolean {
  const { files, env } = context;
  const home = installer.home(context);
  const names = files.names(home);
  const isOnlyOurs = names.length > 0 && names.every((name) => installer.sharedFiles?.includes(name));
  const folders = env.PATH?.split(delimiter).filter(Boolean) ?? [];
  return (
    (files.kind(home) === "folder" && !isOnlyOurs) ||
    installer.programs.some((program) => folders.some((folder) => files.kind(join(folder, program)) === "file"))
  );
}
