import { execFileSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import type { Env } from "../contract/json.ts";

/** A throwaway home and project. Its methods take paths relative to the project, or to the home after `~/`. */
export interface Scratch {
  root: string;
  home: string;
  /** A git repository with one empty commit: Grok reads project hooks only in a repository. */
  project: string;
  /** The agents' temporary folder. */
  tmp: string;
  path(file: string): string;
  /** Saves text, or an object as JSON, and returns the absolute path. Text that starts with `#!` is executable. */
  write(file: string, content: string | object): string;
  /** The file's text, or `undefined` when there is no such file. */
  read(file: string): string | undefined;
  /** Runs git in the project. */
  git(...args: string[]): string;
  /** Writes a trust store that trusts the project, or these folders. */
  trust(...folders: string[]): void;
  remove(): void;
}

/** All that an agent inherits. */
export function bareEnv(home: string): Env {
  return { PATH: process.env.PATH, LANG: "C.UTF-8", HOME: home };
}

/** Puts the scratch folders in place of `{{home}}` and `{{project}}`. */
export function filledIn<T>(value: T, folders: { home: string; project: string }): T {
  const inString = (path: string) => JSON.stringify(path).slice(1, -1);
  return JSON.parse(
    JSON.stringify(value).replace(/\{\{(home|project)\}\}/g, (_, name: "home" | "project") => inString(folders[name])),
  );
}

/** Makes a scratch home and project. `names` are those of the two folders. */
export function createScratch(names: { home?: string; project?: string } = {}): Scratch {
  // Agents report real paths, and macOS keeps its temporary folder behind a link.
  const root = realpathSync(mkdtempSync(join(tmpdir(), "scratch-")));
  const folders = {
    home: join(root, names.home ?? "home"),
    project: join(root, names.project ?? "project"),
    tmp: join(root, "tmp"),
  };
  for (const folder of Object.values(folders)) mkdirSync(folder);
  const { home, project } = folders;

  const path = (file: string) => (file.startsWith("~/") ? join(home, file.slice(2)) : resolve(project, file));
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], {
      cwd: project,
      env: { ...bareEnv(home), GIT_CONFIG_NOSYSTEM: "1" },
      encoding: "utf8",
      stdio: "pipe",
    });
  git("init", "--initial-branch=main");
  git("commit", "--allow-empty", "--message=Start");

  function write(file: string, content: string | object): string {
    const text =
      typeof content === "string" || content instanceof Uint8Array ? content : JSON.stringify(content, null, 2);
    mkdirSync(dirname(path(file)), { recursive: true });
    writeFileSync(path(file), text, { mode: text.slice(0, 2) === "#!" ? 0o755 : 0o644 });
    return path(file);
  }

  return {
    root,
    ...folders,
    path,
    git,
    write,
    trust(...trusted) {
      const entry = (folder: string) => `[folders.${JSON.stringify(folder)}]\ntrusted = true\n`;
      write("~/.grok/trusted_folders.toml", (trusted.length > 0 ? trusted : [project]).map(entry).join("\n"));
    },
    read: (file) => (existsSync(path(file)) ? readFileSync(path(file), "utf8") : undefined),
    remove: () => rmSync(root, { recursive: true, force: true, maxRetries: 5 }),
  };
}
