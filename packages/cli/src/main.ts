#!/usr/bin/env node
import("./program.ts").then(({ runProgram }) => runProgram(process.argv.slice(2)));
