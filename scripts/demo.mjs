// Copies examples/demo into a scratch home, and shows each of its guards refusing under each host.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const HOSTS = ["grok", "claude", "cursor"];
const ATTEMPTS = [
  { what: "git push --force", args: ["--shell", "git push --force"], wanted: "deny" },
  { what: "read secrets.txt", args: ["--read", "secrets.txt"], wanted: "deny" },
  { what: "write package-lock.json", args: ["--write", "package-lock.json"], wanted: "deny" },
  { what: "git status", args: ["--shell", "git status"], wanted: "none" },
];

const inRepo = (path) => fileURLToPath(new URL(`../${path}`, import.meta.url));
const home = mkdtempSync(join(tmpdir(), "crosshook-demo-"));
const project = join(home, "demo");
const crosshook = (...args) =>
  execFileSync(process.execPath, [inRepo("packages/cli/dist/crosshook.cjs"), ...args], {
    cwd: project,
    env: { PATH: process.env.PATH, HOME: home },
    encoding: "utf8",
  });

try {
  cpSync(inRepo("examples/demo"), project, { recursive: true });
  crosshook("trust");
  console.log(`$ crosshook list\n${crosshook("list")}`);
  for (const host of HOSTS) {
    console.log(`$ crosshook fire --host ${host} …`);
    for (const { what, args, wanted } of ATTEMPTS) {
      const { decision, reason, runs } = JSON.parse(crosshook("fire", "--host", host, "--json", ...args));
      const guard = runs.find((run) => run.decision === "deny");
      console.log(`  ${what.padEnd(25)}${guard ? `refused by the ${guard.format} hook: ${reason}` : "goes ahead"}`);
      if (decision !== wanted) process.exitCode = 1;
    }
    console.log();
  }
  console.log(`$ crosshook fire --host cursor --shell "git push --force"`);
  console.log(crosshook("fire", "--host", "cursor", "--shell", "git push --force"));
} finally {
  rmSync(home, { recursive: true, force: true });
}
