import { rmSync } from "node:fs";
import { expect } from "vitest";
import type { JsonObject } from "../../contract/json.ts";
import { discover } from "../../discover/discover.ts";
import { isRefusal } from "../../merge/decision.ts";
import { standInReply } from "../../stand-in.ts";
import { lookUp } from "../../toolkit/values.ts";
import { exitOf, outcomeOfOutput } from "./exchange.ts";
import { gateFor } from "./inputs.ts";
import type { Subject } from "./subject.ts";

/** What `install` writes must be a hook to the agent, tell its event, and refuse in the agent's terms. */
export async function entriesWork(subject: Subject): Promise<void> {
  const { adapter, scratch, place } = subject;
  const installer = (await adapter.manage?.())?.install;
  if (!installer) return;
  const options = { adapters: [adapter], roots: [place.start], env: place.env, systemRoot: scratch.root };
  const { context } = discover(options);
  const { value: file } = installer.file(context);
  const { eventsAt = ["hooks"], skeleton } = installer;
  const command = "./entry";
  for (const event of Object.keys(installer.events)) {
    if (!file || file.endsWith(".toml")) break;
    const entry = installer.entry(command, { event, refuses: false, timeoutS: 60 });
    const table = eventsAt.reduceRight<JsonObject>((value, key) => ({ [key]: value }), { [event]: [entry] });
    const content = { ...skeleton, ...table };
    scratch.write(file, content);
    expect(
      adapter.discover(discover(options).context).hooks,
      `the hooks in ${JSON.stringify(content)}; see the installer's "file", "eventsAt" and "entry"`,
    ).toMatchObject([{ event, handler: { command } }]);
    rmSync(file);
  }
  const gates = [gateFor({ kind: "shell", command: "true" }), { name: "UserPromptSubmit", prompt: "Go" } as const];
  for (const raised of gates.flatMap(subject.raised)) {
    const { event = "", payload = {} } = raised.origin ?? {};
    const named = installer.namesEvent ? event : undefined;
    const { fault } = adapter.host.decode(payload, { env: {}, cwd: place.start, event: named });
    expect(fault, `decoding ${event} as an entry gets it; see "namesEvent"`).toBeUndefined();
    if (!lookUp(installer.events, event)?.gate) continue;
    const reply = standInReply(installer, "crosshook is missing", { event, refuses: true, timeoutS: 60 });
    const { decision } = await outcomeOfOutput(subject, raised, event, exitOf(reply));
    expect(isRefusal(decision), `${JSON.stringify(reply)} refuses ${event}; see "missing"`).toBe(true);
  }
}
