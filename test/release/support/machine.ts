import { execFile, execFileSync } from "node:child_process";
import { cpSync, existsSync, mkdirSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import { bareEnv, type Env, type Scratch } from "../../support/scratch.ts";

export const REPO: string = fileURLToPath(new URL("../../..", import.meta.url));
export const PNPM: string = join(REPO, "node_modules/.bin/pnpm");

export const toolNamed = (name: string): string => join(REPO, "test/release/node_modules/.bin", name);

/** Runs a program and returns its stdout. If it fails, the error holds all that it printed. */
export async function run([file = "", ...args]: readonly string[], cwd: string, env: Env): Promise<string> {
  try {
    const running = promisify(execFile)(file, args, { cwd, env, maxBuffer: 1 << 26 });
    running.child.stdin?.end();
    return (await running).stdout;
  } catch (error) {
    const { message, stdout } = error as Error & { stdout: string };
    throw new Error(`${message}\n${stdout}`);
  }
}

const ask = (file: string, ...args: string[]) =>
  execFileSync(file, args, { cwd: REPO, encoding: "utf8", stdio: "pipe" }).trim();

/** A user's environment: the scratch home, and none of this repo's tools on PATH. */
export function userEnv({ home }: Scratch): Env {
  const folders = process.env.PATH?.split(delimiter).filter((folder) => !folder.startsWith(REPO));
  return { ...bareEnv(home), PATH: folders?.join(delimiter), NO_COLOR: "1", npm_config_update_notifier: "false" };
}

/** The same, with what package managers need to reach the registry that npm is configured with, and with their caches. */
export function installerEnv(scratch: Scratch): Env {
  const network = /^(npm_config_(registry|ca|cafile)|node_extra_ca_certs|ssl_cert_file|.*_proxy)$/i;
  return {
    ...Object.fromEntries(Object.entries(process.env).filter(([name]) => network.test(name))),
    ...userEnv(scratch),
    npm_config_userconfig: ask("npm", "config", "get", "userconfig"),
    npm_config_cache: ask("npm", "config", "get", "cache"),
    npm_config_store_dir: join(ask(PNPM, "store", "path"), ".."),
    npm_config_audit: "false",
  };
}

/** Makes the scratch project a repository that holds the working tree, uncommitted changes included. */
export function copyRepo(scratch: Scratch): void {
  const files = ask("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
  for (const file of files) if (file && existsSync(join(REPO, file))) cpSync(join(REPO, file), scratch.path(file));
  commitAll(scratch);
}

export function commitAll(scratch: Scratch): void {
  scratch.git("add", "--all");
  scratch.git("commit", "--quiet", "--message=Change");
}

export function emptyFolder(scratch: Scratch, name: string): string {
  const folder = join(scratch.root, name);
  mkdirSync(folder);
  return folder;
}

/** Gives the scratch user a Claude hook that refuses every shell command with "Not today". */
export function addGuard(scratch: Scratch): void {
  const hooks = [{ type: "command", command: "echo Not today >&2; exit 2" }];
  scratch.write("~/.claude/settings.json", { hooks: { PreToolUse: [{ matcher: "Bash", hooks }] } });
}
