#!/usr/bin/env node
const args: string[] = process.argv.slice(2);
const wantsHelp: boolean = args.includes("--help") || args.includes("-h");

// An agent calls `run` on every event, so it does not wait for commander and the other commands to load.
if (args[0] === "run" && !wantsHelp) import("./run.ts").then(({ run }) => run(args.slice(1)));
else import("./program.ts").then(({ runProgram }) => runProgram(args));
