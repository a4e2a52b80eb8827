import { execFile } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import type { Session, ToolDeclarations } from "@crosshook/sdk";
import { type ToolSet, tool } from "ai";
import { z } from "zod";

interface Finished {
  text: string;
  exitCode: number;
}

/** What each tool does. This is how a guard on Claude's `Bash` comes to cover `runCommand`. */
export const ACTIONS: ToolDeclarations = {
  runCommand: { action: "shell", result: (finished: Finished) => finished },
  readFile: "read",
  saveFile: { action: "write", fields: { path: "file", content: "text" } },
};

export function toolsFor(session: Session, { cwd, env }: { cwd: string; env: NodeJS.ProcessEnv }): ToolSet {
  return {
    runCommand: tool({
      description: "Runs a shell command",
      inputSchema: z.object({ command: z.string() }),
      execute: ({ command }, { abortSignal: signal }) =>
        new Promise<Finished>((finish, fail) => {
          const script = `${session.shellSetup()}\n${command}`;
          execFile("sh", ["-c", script], { cwd, env, signal }, (error, stdout, stderr) => {
            const exitCode = error ? error.code : 0;
            if (typeof exitCode === "number") finish({ text: stdout + stderr, exitCode });
            else fail(error);
          }).stdin?.end();
        }),
      toModelOutput: ({ output: { text, exitCode } }) => ({ type: "text", value: `${text}(exit code ${exitCode})` }),
    }),
    readFile: tool({
      description: "Reads a text file",
      inputSchema: z.object({ path: z.string() }),
      execute: ({ path }) => readFile(resolve(cwd, path), "utf8"),
    }),
    saveFile: tool({
      description: "Writes a text file",
      inputSchema: z.object({ file: z.string(), text: z.string() }),
      execute: ({ file, text }) => writeFile(resolve(cwd, file), text).then(() => `Saved ${file}`),
    }),
  };
}
