import { responsesApi } from "../apis/responses.ts";
import { defineHost, type Host, type Session, type ToolCall } from "../host.ts";
import { agentPaths } from "../install.ts";
import { launch } from "../launch.ts";
import { startModel } from "../model.ts";
import { quote, type Tools } from "../script.ts";

function patch(files: [string, string][]): ToolCall {
  const added = (content: string) =>
    content
      .replace(/\n$/, "")
      .split("\n")
      .map((line) => `+${line}`);
  const sections = files.flatMap(([path, content]) => [`*** Add File: ${path}`, ...added(content)]);
  return { tool: "apply_patch", input: ["*** Begin Patch", ...sections, "*** End Patch", ""].join("\n") };
}

function toolsFor({ permissions }: Session): Tools {
  // Codex prompts for a command only when the model asks to leave the sandbox.
  const escalation = permissions === "prompt" && { sandbox_permissions: "require_escalated", justification: "run" };
  return {
    shell: (cmd, workdir) => ({ tool: "exec_command", input: { cmd, workdir, ...escalation } }),
    write: (path, content) => patch([[path, content]]),
    read: (path) => ({ tool: "exec_command", input: { cmd: `cat ${quote(path)}` } }),
    patch,
  };
}

/** Given as flags, so that the files under test stay as they are. */
function settings({ scratch, cwd, trusted }: Session, url: string): string[] {
  const level = trusted ? "trusted" : "untrusted";
  const projects = [...new Set([scratch.project, cwd])].map(
    (path) => `${JSON.stringify(path)}={trust_level="${level}"}`,
  );
  const provider = `name="mock",base_url="${url}/v1",wire_api="responses",env_key="MOCK_API_KEY"`;
  return [
    'model_provider="mock"',
    `model_providers.mock={${provider},request_max_retries=0,stream_max_retries=0}`,
    `projects={${projects.join(",")}}`,
    "analytics.enabled=false",
    "check_for_update_on_startup=false",
    "features.remote_plugin=false",
  ].flatMap((setting) => ["-c", setting]);
}

export const codex: Host = defineHost("codex", async (session) => {
  const model = await startModel(responsesApi, toolsFor(session), session.steps, session.cwd);
  const { output } = await launch(session, {
    command: [
      process.execPath,
      ...[agentPaths.codex, "exec", "--skip-git-repo-check", "--model", "gpt-5.5"],
      ...(session.permissions === "bypass"
        ? ["--dangerously-bypass-approvals-and-sandbox"]
        : ["--sandbox", "read-only", "-c", 'approval_policy="on-request"']),
      ...(session.hookTrust ? [] : ["--dangerously-bypass-hook-trust"]),
      ...settings(session, model.url),
      ...session.args,
      session.prompt,
    ],
    env: { MOCK_API_KEY: "dummy" },
  }).finally(model.close);
  // `codex exec` has nobody to ask, and logs each prompt as a failed request.
  const asked = output.stderr.includes("approval request failed");
  return { ...output, ...model.report(), userSaw: output.stderr + output.stdout, asked };
});
