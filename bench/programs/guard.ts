import { deny, serveHooks } from "@crosshook/sdk/serve";

serveHooks((hooks) => {
  hooks.on("PreToolUse", { action: "shell" }, ({ action }) =>
    action.command.includes("echo") ? deny("No echoes") : undefined,
  );
});
