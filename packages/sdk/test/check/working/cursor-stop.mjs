#!/usr/bin/env node
import { readFileSync } from "node:fs";

const { status, loop_count: loops = 0 } = JSON.parse(readFileSync(0, "utf8"));
const reply = status === "completed" && loops < 1 ? { followup_message: "Run the tests" } : {};
process.stdout.write(JSON.stringify(reply));
