import { spawnSync } from "node:child_process";

export function setup() {
  if (spawnSync("jq", ["--version"]).status !== 0) {
    throw new Error("The tests need jq, which many sample hooks call. Install it: apt install jq, or brew install jq.");
  }
}
