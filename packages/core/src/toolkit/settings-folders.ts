import { join } from "node:path";
import type { Checker } from "../contract/check.ts";
import type { DiscoveryContext } from "../contract/discovery.ts";

export type SettingsFolders = (context: DiscoveryContext) => string[];

/** An agent's folder in the user's home, and the one of this name in each project. */
export function settingsFolders(home: (context: DiscoveryContext) => string, name: string): SettingsFolders {
  return (context) => [home(context), ...context.folders.map(({ path }) => join(path, name))];
}

/** A `strayFiles` for files of these names in any of an agent's folders, where it reads the file `instead`. */
export function strayFilesIn(
  folders: SettingsFolders,
  names: readonly string[],
  instead: string,
): Checker["strayFiles"] {
  return (context) =>
    folders(context).flatMap((folder) =>
      names.map((name) => ({ file: join(folder, name), instead: join(folder, instead) })),
    );
}

/** The files in a folder whose names end this way. */
export function filesIn(folder: string, ending: string, { files }: DiscoveryContext): string[] {
  return files.names(folder).flatMap((name) => (name.endsWith(ending) ? join(folder, name) : []));
}
