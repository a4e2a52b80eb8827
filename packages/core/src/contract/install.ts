import type { DiscoveryContext } from "./discovery.ts";

/** How the bridge is added to an agent. */
export interface Installer {
  /** The names of the agent's programs, and the folder of its user settings: either shows that it is on this machine. */
  programs: readonly string[];
  home(context: DiscoveryContext): string;
}
