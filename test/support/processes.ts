import { execFileSync } from "node:child_process";

export interface Process {
  pid: number;
  parent: number;
  group: number;
  command: string;
}

/** Every process that has not ended, but for the `ps` that lists them. */
export function processes(): Process[] {
  const columns = ["pid", "ppid", "pgid", "stat", "args"].flatMap((name) => ["-o", `${name}=`]);
  const listing = execFileSync("ps", ["-A", "-ww", ...columns], { encoding: "utf8", maxBuffer: 2 ** 26 });
  return [...listing.matchAll(/^ *(\d+) +(\d+) +(\d+) +[^Z\s]\S* +(?!ps -A)(\S.*)$/gm)].map(
    ([, pid, parent, group, command = ""]) => ({
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      command,
    }),
  );
}

export const childrenOf = (pid: number): Process[] => processes().filter(({ parent }) => parent === pid);
export const isAlive = (pid: number): boolean => processes().some((each) => each.pid === pid);
