import { spawnSync } from "node:child_process";
import { basename } from "node:path";
import { block, deny, serveHooks } from "@crosshook/sdk/serve";

const FORCED_PUSH = /\bgit\b[^;&|\n]*\spush\b[^;&|\n]*\s(--force|-[a-z]*f|\+\S)/;
const LOCKFILES = ["package-lock.json", "pnpm-lock.yaml", "yarn.lock"];

/** A command without its quotes and line continuations, which change nothing of what git is given. */
const plain = (command) => command.replace(/\\\n|["']/g, "");

serveHooks((hooks) => {
  hooks.on("PreToolUse", { action: "shell", name: "no-forced-push" }, ({ action }) =>
    FORCED_PUSH.test(plain(action.command)) ? deny("Forced pushes are not allowed.") : undefined,
  );

  // A patch is put to this callback once for each of its files.
  hooks.on("PreToolUse", { action: ["write", "edit", "delete"], name: "keep-lockfiles" }, ({ action }) =>
    LOCKFILES.includes(basename(action.path)) ? deny("Change lockfiles with the package manager.") : undefined,
  );

  hooks.on("Stop", { name: "clean-diff" }, ({ session, loopCount }) => {
    // Once is enough: the lines may be meant.
    if (loopCount > 0) return;
    const { stdout } = spawnSync("git", ["diff", "--check", "HEAD"], { cwd: session.cwd, encoding: "utf8" });
    // Outside a repository, git prints its usage to stderr and nothing here.
    return stdout ? block(`Clean up these lines first:\n${stdout}`) : undefined;
  });
});
