import { once } from "node:events";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";
import type { Reply, RunResult, Step, ToolCall } from "./host.ts";
import { type Tools, translate } from "./script.ts";

export type Part = ToolCall | { text: string };

/** An HTTP response: a JSON body, or server-sent events. */
export type Response = { status?: number; json: object } | { events: (object | string)[] };

export const NOT_FOUND: Response = { status: 404, json: {} };

/** A model provider's API, as far as its agent uses it. */
export interface ModelApi<Body> {
  /** Answers what is no turn of the conversation, such as a title or a token count. */
  aside(route: string, body: Body, request: IncomingMessage): Response | undefined;
  reply(parts: Part[], turn: number, body: Body): Response;
  /** The texts of a request that did not come from the model. */
  texts(body: Body): string[];
}

export interface Model {
  url: string;
  report(): Pick<RunResult, "modelSaw" | "turns" | "requests" | "requestTimes">;
  close(): void;
}

/** Starts a model on loopback that gives one step a turn. Subagents draw on the same steps. */
export async function startModel<Body>(api: ModelApi<Body>, tools: Tools, steps: Step[], cwd: string): Promise<Model> {
  const script = translate(steps, cwd, tools).map((step): Reply => {
    if ("cursor" in step) throw new Error(`Only Cursor can play ${JSON.stringify(step)}`);
    return step;
  });
  const requests: Body[] = [];
  const requestTimes: number[] = [];

  function takeTurn(body: Body, arrival: number): Response {
    const reply = script[requests.length] ?? { text: "done" };
    requestTimes.push(arrival);
    const turn = requests.push(body);
    if ("status" in reply) {
      return { status: reply.status, json: { error: { type: "invalid_request_error", message: "scripted failure" } } };
    }
    return api.reply("parallel" in reply ? reply.parallel : [reply], turn, body);
  }

  const server = createServer(async (request, out) => {
    const arrival = performance.now();
    // An agent that exits may leave a request half sent.
    const sent = await text(request).catch(() => undefined);
    if (sent === undefined) return;
    const body: Body = JSON.parse(sent || "{}");
    const response = api.aside(request.url?.split("?")[0] ?? "", body, request) ?? takeTurn(body, arrival);
    if ("events" in response) {
      out.writeHead(200, { "content-type": "text/event-stream" }).end(response.events.map(serverSentEvent).join(""));
    } else {
      out.writeHead(response.status ?? 200, { "content-type": "application/json", "x-should-retry": "false" });
      out.end(JSON.stringify(response.json));
    }
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    report: () => ({ modelSaw: everyText(requests.map(api.texts)), turns: requests.length, requests, requestTimes }),
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

function serverSentEvent(event: object | string): string {
  if (typeof event === "string") return `data: ${event}\n\n`;
  return `${"type" in event ? `event: ${event.type}\n` : ""}data: ${JSON.stringify(event)}\n\n`;
}

/** The last request repeats the conversation, but lacks what a subagent or a compaction took with it. */
function everyText(requests: string[][]): string {
  const last = requests.at(-1) ?? [];
  const gone = new Set(requests.flat());
  for (const kept of last) gone.delete(kept);
  return [...gone, ...last].join("\n");
}

/** The strings in a JSON value, following only the given keys of its objects. */
export function textsUnder(value: unknown, keys: string[]): string[] {
  if (typeof value === "string") return [value];
  if (typeof value !== "object" || value === null) return [];
  const children = Array.isArray(value) ? value : keys.map((key) => Reflect.get(value, key));
  return children.flatMap((child) => textsUnder(child, keys));
}
