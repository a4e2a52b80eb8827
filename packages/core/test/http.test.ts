import { execFileSync } from "node:child_process";
import { createServer } from "node:http";
import { createServer as createTlsServer } from "node:https";
import { describe, expect, onTestFinished, test } from "vitest";
import { crosshookJson } from "../../../test/support/cli.ts";
import { messagesOf, send, shell } from "../../../test/support/engine.ts";
import { grouped } from "../../../test/support/hook-files.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

/** A loopback server that records its requests. `respond` gives the status and the body, or nothing to hang. */
async function serve(respond, tls?) {
  const requests = [];
  const handle = async (request, response) => {
    requests.push({
      url: request.url,
      headers: request.headers,
      body: JSON.parse(Buffer.concat(await request.toArray()).toString()),
    });
    const [status, body = "", headers] = respond(request) ?? [];
    if (status) response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));
  };
  const server = tls ? createTlsServer(tls, handle) : createServer(handle);
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address();
  return { url: `${tls ? "https" : "http"}://127.0.0.1:${port}`, port, requests };
}

const DENY = {
  hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "deny", permissionDecisionReason: "no" },
};

describe("a Claude HTTP hook", () => {
  function withHook(handler, settings = {}) {
    const scratch = scratchForTest();
    scratch.write("~/.claude/settings.json", { ...settings, ...grouped("PreToolUse", [{ type: "http", ...handler }]) });
    return scratch;
  }

  test("gets Claude's payload under another host, and can refuse", async () => {
    const { url, requests } = await serve(() => [200, DENY]);
    const outcome = await crosshookJson(withHook({ url }), ["fire", "--host", "cursor", "--shell", "ls"]);
    expect(outcome).toMatchObject({ decision: "deny", reason: "no" });
    expect(requests).toMatchObject([{ headers: { "content-type": "application/json" }, body: { tool_name: "Bash" } }]);
  });

  test.for([
    ["an empty 2xx", [204], "ok"],
    ["plain text", [200, "fine"], "failed"],
    ["a deny with an error status", [403, DENY], "failed"],
    ["a body past the limit", [200, "x".repeat(17 * 1024 * 1024)], "failed"],
  ])("decides nothing with %s", async ([, response, status]) => {
    const { url } = await serve(() => response);
    expect(await send(withHook({ url }), "claude", shell("ls"))).toMatchObject({
      decision: "none",
      runs: [{ status }],
    });
  });

  test("does not follow a redirect", async () => {
    const { url, requests } = await serve(() => [307, "", { location: "/elsewhere" }]);
    expect((await send(withHook({ url }), "claude", shell("ls"))).runs[0].status).toBe("failed");
    expect(requests).toHaveLength(1);
  });

  test("refuses at its timeout when it fails closed", async () => {
    const { url } = await serve(() => undefined);
    const outcome = await send(withHook({ url, timeout: 0.3, onFailure: "block" }), "grok", shell("ls"));
    expect(outcome).toMatchObject({ decision: "deny", runs: [{ status: "timeout" }] });
  });

  test("fills in only the allowed variables, and a value cannot start another header", async () => {
    const { url, requests } = await serve(() => [200]);
    const headers = { "X-Auth": "$TOKEN/${OTHER}/$NARROWED", "Content-Length": "1" };
    const scratch = withHook(
      { url, headers, allowedEnvVars: ["TOKEN", "NARROWED"] },
      { httpHookAllowedEnvVars: ["TOKEN"] },
    );
    await send(scratch, "claude", shell("ls"), {
      env: { TOKEN: "a\r\nX-Evil: b", OTHER: "secret", NARROWED: "secret" },
    });
    expect(requests[0].headers["x-auth"]).toBe("aX-Evil: b//");
    expect(requests[0].headers["x-evil"]).toBeUndefined();
  });

  test("is not called outside allowedHttpHookUrls", async () => {
    const { url, requests } = await serve(() => [200, DENY]);
    const outcome = await send(
      withHook({ url }, { allowedHttpHookUrls: ["https://hooks.example/*"] }),
      "claude",
      shell("ls"),
    );
    expect([outcome.decision, requests]).toEqual(["none", []]);
    expect(messagesOf(outcome)).toContain("allowedHttpHookUrls");
  });

  test("connects to the address that the resolver gave", async () => {
    const { port } = await serve(() => [200, DENY]);
    const scratch = withHook({ url: `http://hooks.test:${port}` });
    expect((await send(scratch, "claude", shell("ls"), { resolve: async () => ["127.0.0.1"] })).decision).toBe("deny");
  });
});

describe("a Grok HTTP hook", () => {
  function withHook(url, event = "PreToolUse", scratch = scratchForTest()) {
    scratch.write("~/.grok/hooks/audit.json", grouped(event, [{ type: "http", url }]));
    return scratch;
  }

  async function overTls(response, event, args) {
    const scratch = scratchForTest();
    const request =
      "req -x509 -newkey rsa:2048 -nodes -keyout key.pem -out cert.pem -subj /CN=test -addext subjectAltName=IP:127.0.0.1";
    execFileSync("openssl", request.split(" "), { cwd: scratch.project, stdio: "ignore" });
    const { url, requests } = await serve(() => response, {
      key: scratch.read("key.pem"),
      cert: scratch.read("cert.pem"),
    });
    withHook(`${url}/$TEAM/\${GROK_HOOK_EVENT}`, event, scratch);
    const env = { TEAM: "blue", NODE_EXTRA_CA_CERTS: scratch.path("cert.pem") };
    return { outcome: await crosshookJson(scratch, ["fire", "--host", "claude", ...args], { env }), requests };
  }

  test("gets Grok's payload at its expanded URL, and its deny counts on any status", async () => {
    const { outcome, requests } = await overTls([500, { decision: "deny", reason: "no" }], "PreToolUse", [
      "--shell",
      "ls",
    ]);
    expect(outcome).toMatchObject({ decision: "deny", reason: "no" });
    expect(requests).toMatchObject([{ url: "/blue/pre_tool_use", body: { toolName: "run_terminal_command" } }]);
  });

  test("cannot block a stop with an error status", async () => {
    const { outcome } = await overTls([500, { decision: "block", reason: "no" }], "Stop", ["--stop"]);
    expect(outcome).toMatchObject({ decision: "none", runs: [{ status: "failed" }] });
  });

  test("is not called over plain HTTP", async () => {
    const { url, requests } = await serve(() => [200]);
    expect(messagesOf(await send(withHook(url), "grok", shell("ls")))).toContain("only to https://");
    expect(requests).toEqual([]);
  });

  // Loopback comes first, and its server accepts, so that a broken check would still connect to nothing else.
  test.for([
    "10.1.2.3",
    "172.16.0.1",
    "192.168.1.1",
    "169.254.1.1",
    "100.64.0.1",
    "0.0.0.0",
    "::",
    "fe80::1",
    "fd00::1",
    "::ffff:10.0.0.1",
  ])("is refused when its name also resolves to %s", async (address) => {
    const { port } = await serve(() => [200]);
    const resolve = async () => ["127.0.0.1", address];
    const outcome = await send(withHook(`https://hooks.test:${port}`), "grok", shell("ls"), { resolve });
    expect(messagesOf(outcome)).toContain(`forbids the private address ${address}`);
  });
});
