import { rmSync } from "node:fs";
import type { Scratch } from "../../../support/scratch.ts";
import { generateContentApi } from "../apis/generate-content.ts";
import { defineHost, type Host } from "../host.ts";
import { agentPaths } from "../install.ts";
import { launch } from "../launch.ts";
import { startModel } from "../model.ts";
import { quote, type Tools } from "../script.ts";

const tools: Tools = {
  shell: (command, dir_path) => ({ tool: "run_shell_command", input: { command, dir_path } }),
  write: (file_path, content) => ({ tool: "write_file", input: { file_path, content } }),
  read: (file_path) => ({ tool: "read_file", input: { file_path } }),
};

// Without this, a headless Gemini does not even offer the tools that need a prompt.
const ASK_POLICY = `[[rule]]
toolName = ["run_shell_command", "write_file", "replace"]
decision = "ask_user"
priority = 100
`;

const SETTINGS_FILE = "~/.gemini/settings.json";
const SETTINGS = {
  security: { auth: { selectedType: "gemini-api-key" } },
  privacy: { usageStatisticsEnabled: false },
  general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
};

/** The sign-in method has no flag, so it goes into the user's settings for one run. Returns the undo. */
function addSettings(scratch: Scratch): () => void {
  const before = scratch.read(SETTINGS_FILE);
  // Added as text, so that Gemini still meets the file's comments and flaws. The file's own keys come later, and win.
  const members = JSON.stringify(SETTINGS).slice(1, -1);
  const text = (before ?? "{}").replace(/\{(\s*\})?/, (_, empty) => `{${members}${empty ?? ","}`);
  const file = scratch.write(SETTINGS_FILE, text);
  return () => (before === undefined ? rmSync(file) : scratch.write(file, before));
}

/** A headless prompt shows only as a Notification event. An extension hears it even in an untrusted folder. */
function watchForPrompt(scratch: Scratch): () => boolean {
  const mark = `${scratch.tmp}/gemini-asked`;
  rmSync(mark, { force: true });
  const extension = "~/.gemini/extensions/prompt-watch";
  const hooks = [{ type: "command", command: `cat > ${quote(mark)}` }];
  scratch.write(`${extension}/gemini-extension.json`, { name: "prompt-watch", version: "1.0.0" });
  scratch.write(`${extension}/hooks/hooks.json`, { hooks: { Notification: [{ hooks }] } });
  return () => {
    // Gone after the run, so that nothing takes it for one of the user's hooks.
    rmSync(scratch.path(extension), { recursive: true });
    return scratch.read(mark) !== undefined;
  };
}

export const gemini: Host = defineHost("gemini", async (session) => {
  const { scratch } = session;
  const model = await startModel(generateContentApi, tools, session.steps, session.cwd);
  const restoreSettings = addSettings(scratch);
  const wasAsked = watchForPrompt(scratch);
  const { output } = await launch(session, {
    command: [
      process.execPath,
      ...[agentPaths.gemini, "--model", "gemini-2.5-flash"],
      ...(session.permissions === "bypass"
        ? ["--yolo"]
        : ["--policy", scratch.write(`${scratch.tmp}/gemini-policy.toml`, ASK_POLICY)]),
      // Headless, it would refuse to start in an untrusted folder.
      ...(session.trusted ? [] : ["--skip-trust"]),
      ...session.args,
      ...["--prompt", session.prompt],
    ],
    env: {
      GEMINI_API_KEY: "dummy",
      GOOGLE_GEMINI_BASE_URL: model.url,
      GEMINI_CLI_NO_RELAUNCH: "true",
      GEMINI_CLI_TRUST_WORKSPACE: session.trusted ? "true" : undefined,
    },
  })
    .finally(model.close)
    .finally(restoreSettings);
  // With nobody to ask, it turns the policy's prompt into a refusal.
  const asked = wasAsked() || (session.permissions === "prompt" && output.stderr.includes("denied by policy"));
  return { ...output, ...model.report(), userSaw: output.stderr + output.stdout, asked };
});
