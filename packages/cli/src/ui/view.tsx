// The only part that needs ink. It is bundled apart, as an ES module, so that no other command loads any of it.
import { Box, type Key as InkKey, render, Text, useInput } from "ink";
import type { ReactElement } from "react";
import type { Size } from "./layout.ts";
import type { Line, Span } from "./lines.ts";

export interface ViewOptions {
  lines(size: Size): readonly Line[];
  press(key: string): void;
  colour: boolean;
}

export interface View {
  redraw(): void;
  close(): void;
}

const SPECIAL_KEYS = {
  upArrow: "up",
  downArrow: "down",
  pageUp: "pageUp",
  pageDown: "pageDown",
  home: "home",
  end: "end",
  return: "enter",
  escape: "escape",
  backspace: "backspace",
  // Most terminals send this for the backspace key.
  delete: "backspace",
} as const;
const CONTROL_KEYS: Readonly<Record<string, string>> = {
  "\r": "enter",
  "\n": "enter",
  "\u007f": "backspace",
  "\u0003": "interrupt",
};

/** Quick typing and pasting arrive as one piece of input. */
function keysIn(input: string, key: InkKey): string[] {
  if (key.ctrl) return input === "c" ? ["interrupt"] : [];
  const special = Object.entries(SPECIAL_KEYS).find(([name]) => key[name as keyof InkKey]);
  return special
    ? [special[1]]
    : [...input].flatMap((char) => CONTROL_KEYS[char] ?? (/\p{Cc}/u.test(char) ? [] : char));
}

function Piece({ span: { text, style }, colour }: { span: Span; colour: boolean }): ReactElement {
  const shown = colour ? style : undefined;
  return (
    <Text
      bold={shown === "bold"}
      dimColor={shown === "dim"}
      color={shown === "bold" || shown === "dim" ? undefined : shown}
    >
      {text}
    </Text>
  );
}

function Rows({ lines, press, colour, size }: ViewOptions & { size: Size }): ReactElement {
  useInput((input, key) => keysIn(input, key).forEach(press));
  const rows = lines(size).map(({ spans, selected }, row) => (
    <Box key={row} height={1}>
      <Text wrap="truncate" inverse={colour && selected}>
        {spans.map((span, column) => (
          <Piece key={column} span={span} colour={colour} />
        ))}
      </Text>
    </Box>
  ));
  return (
    <Box flexDirection="column" width={size.width}>
      {rows}
    </Box>
  );
}

const [OWN_SCREEN, USERS_SCREEN, CLEAR] = ["\u001b[?1049h\u001b[H", "\u001b[?1049l", "\u001b[2J\u001b[H"];

/** Takes the terminal over until `close`. */
export function openView(options: ViewOptions): View {
  const { stdout } = process;
  // Given the last row too, ink would erase the user's scrollback on each frame.
  const element = () => (
    <Rows {...options} size={{ width: stdout.columns || 80, height: Math.max((stdout.rows || 24) - 1, 1) }} />
  );
  const redraw = () => ink.rerender(element());
  const onResize = () => {
    ink.clear();
    stdout.write(CLEAR);
    redraw();
  };
  // This comes before ink's own listener, which would draw the old frame at the new size.
  stdout.on("resize", onResize).write(OWN_SCREEN);
  const ink = render(element(), { exitOnCtrlC: false, patchConsole: false });
  return {
    redraw,
    close() {
      stdout.off("resize", onResize);
      ink.unmount();
      stdout.write(USERS_SCREEN);
    },
  };
}
