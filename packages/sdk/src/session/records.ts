import { type HookEvent, planFor, type Said, type SessionInfo } from "@crosshook/core";
import type { Channel } from "./channel.ts";
import { sizeOf } from "./gate.ts";
import { Transcript, transcriptPaths } from "./transcript.ts";
import type { PendingCall } from "./types.ts";

/** A session's transcripts, one for each format that has a shape for it. */
export class Records {
  readonly paths: Readonly<Record<string, string>>;
  readonly #channel: Channel;
  readonly #transcripts: Transcript[];

  constructor(channel: Channel) {
    const { engine, scratchFolder } = channel.workspace;
    const hasReader = (format: string) =>
      engine.registry.speaks(format) ||
      channel.lanes().some((lane) => lane.format === format && lane.hooks.some(({ state }) => state === "active"));
    this.#channel = channel;
    this.#transcripts = engine.adapters
      .filter(({ embedding }) => embedding?.transcriptLine)
      .map((adapter) => new Transcript(adapter, { folder: scratchFolder, hasReader, onFault: channel.fault }));
    this.paths = transcriptPaths(this.#transcripts);
  }

  add(said: Exclude<Said, { type: "call" }>, session: SessionInfo): void {
    for (const transcript of this.#transcripts) transcript.add({ said, session, time: Date.now() }, said.text.length);
  }

  addCall(tool: PendingCall, session: SessionInfo): void {
    const said = { type: "call", id: tool.id, name: tool.name, input: tool.input } as const;
    const shown = (format: string) => {
      const event: HookEvent = { name: "PreToolUse", tool, session };
      const options = this.#channel.planOptions(event);
      const lane = options.lanes.find((each) => each.format === format);
      if (!lane || tool.actions.length !== 1) return undefined;
      const own = planFor({ ...lane, hooks: [] }, event, options).views[0]?.tool;
      return own && { name: own.name, input: own.input() };
    };
    const size = sizeOf(tool.input);
    for (const transcript of this.#transcripts) transcript.add({ said, session, time: Date.now(), shown }, size);
  }
}
