#!/usr/bin/env node
const { existsSync, readFileSync } = require("node:fs");

let raw = "";
process.stdin.on("data", (chunk) => {
  raw += chunk;
});
process.stdin.on("end", () => {
  const state = existsSync("state.json") ? JSON.parse(readFileSync("state.json", "utf8")) : { sessionId: "" };
  const input = JSON.parse(raw || "{}");
  if (input.stop_hook_active || state.sessionId === input.session_id) process.exit(0);
  console.log(JSON.stringify({ decision: "block", reason: "Run the tests first" }));
});
