import { chmodSync } from "node:fs";
import type { Adapter } from "@crosshook/core";
import { adapterNamed, builtInAdapters } from "@crosshook/sdk/engine";
import { check, type FindingCode } from "@crosshook/sdk/manage";
import { flat, grouped } from "../../../../test/support/hook-files.ts";
import { bareEnv, type Env, type Scratch } from "../../../../test/support/scratch.ts";
import { scratchForTest } from "../../../../test/support/scratch-for-test.ts";

export type Files = Record<string, string | object>;

export interface Setup {
  files: Files;
  adapters?: readonly Adapter[];
  host?: string;
  env?: Env;
  untrusted?: boolean;
  project?: string;
  prepare?(scratch: Scratch): unknown;
}

export const claude = (...args: Parameters<typeof grouped>): Files => ({ ".claude/settings.json": grouped(...args) });
export const grok = (...args: Parameters<typeof grouped>): Files => ({ ".grok/hooks/hooks.json": grouped(...args) });
export const codex = (...args: Parameters<typeof grouped>): Files => ({ "~/.codex/hooks.json": grouped(...args) });
export const cursor = (...args: Parameters<typeof flat>): Files => ({ ".cursor/hooks.json": flat(...args) });

/** A project whose one hook runs this script. Every format sets the variable. */
export function running(format: typeof cursor, event: string, script: string, options: object = {}): Files {
  return { ...format(event, [{ command: '"$CLAUDE_PROJECT_DIR"/guard', ...options }]), guard: script };
}

export const bash = (text: string) => `#!/usr/bin/env bash\n${text}\n`;
export const python = (text: string) => `#!/usr/bin/env python3\nimport json, re, sys\n${text}\n`;
export const node = (text: string) => `#!/usr/bin/env node\n${text}\n`;

/** What is wrong, the severity, a part of the message, the faulty setup, and the same when it is mended. */
export type Example = [
  what: string,
  severity: "error" | "warning",
  says: string,
  faulty: Files | Setup,
  sound: Files | Setup,
];

export type Examples = Partial<Record<FindingCode, Example[]>>;

export const OK = "echo ok";
export const SETTINGS = ".claude/settings.json";
export const gate = (handler: string | object, matcher?: string) => claude("PreToolUse", [handler], matcher);
export const QUIET = bash("exit 0");
const ON_RM = 'input=$(cat)\ncmd=$(echo "$input" | jq -r .tool_input.command)\n';
export const refusing = (how: string) => bash(`${ON_RM}if [[ $cmd == rm* ]]; then\n  ${how}\nfi\nexit 0`);

export async function findings({ files, adapters = builtInAdapters, host, env, untrusted, project, prepare }: Setup) {
  const scratch = scratchForTest({ project });
  for (const [file, content] of Object.entries(files)) scratch.write(file, content);
  // What is installed on this machine must not decide a test, and nothing is run.
  for (const name of ["bash", "sh", "python3", "node", "jq", "cat", "grep", "git"])
    chmodSync(scratch.write(`~/bin/${name}`, ""), 0o755);
  if (!untrusted) scratch.trust();
  await prepare?.(scratch);
  const { problems } = await check({
    adapters,
    cwd: scratch.project,
    env: { ...bareEnv(scratch.home), PATH: scratch.path("~/bin"), ...env },
    systemRoot: `${scratch.root}/system`,
    host: host === undefined ? undefined : adapterNamed(host, adapters),
  });
  return problems;
}
