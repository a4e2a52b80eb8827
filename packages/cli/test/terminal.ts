import { spawn } from "@lydell/node-pty";
import xterm from "@xterm/headless";
import { expect, onTestFinished, vi } from "vitest";
import { CLI } from "../../../test/support/cli.ts";
import { bareEnv } from "../../../test/support/scratch.ts";

/** Runs the built CLI on a real pseudo-terminal of 80×24, with an emulator to read the screen from. */
export function onTerminal(scratch, args, env = {}) {
  const size = { cols: 80, rows: 24 };
  const emulator = new xterm.Terminal({ ...size, allowProposedApi: true });
  const pty = spawn(process.execPath, [CLI, ...args], {
    ...size,
    name: "xterm-256color",
    cwd: scratch.project,
    env: { ...bareEnv(scratch.home), ...env },
  });
  let output = "";
  pty.onData((data) => {
    output += data;
    emulator.write(data);
  });
  const exited = new Promise((resolve) => pty.onExit(({ exitCode }) => resolve(exitCode)));
  onTestFinished(() => pty.kill());
  const screen = () => {
    const buffer = emulator.buffer.active;
    return Array.from({ length: emulator.rows }, (_, row) =>
      buffer.getLine(buffer.viewportY + row).translateToString(true),
    ).join("\n");
  };
  const shows = (wanted) => vi.waitFor(() => expect(screen()).toMatch(wanted), { timeout: 30_000 });
  return {
    exited,
    screen,
    shows,
    output: () => output,
    /** Types keys, and waits for the screen to show something. */
    async press(keys, wanted?) {
      pty.write(keys);
      if (wanted) await shows(wanted);
    },
    resize(cols, rows) {
      emulator.resize(cols, rows);
      pty.resize(cols, rows);
    },
  };
}
