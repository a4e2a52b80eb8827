#!/usr/bin/env node
import { exec } from "./exec.ts";
import { run } from "./run.ts";

const args: string[] = process.argv.slice(2);
// What follows `--` is a hook's command.
const wantsHelp: boolean = args.some((arg, index) => (arg === "--help" || arg === "-h") && args[index - 1] !== "--");

// An agent calls `run` and `exec` on every event, so they do not wait for commander and the other commands to load.
if (args[0] === "run" && !wantsHelp) run(args.slice(1));
else if (args[0] === "exec" && !wantsHelp) exec(args.slice(1));
else import("./program.ts").then(({ runProgram }) => runProgram(args));
