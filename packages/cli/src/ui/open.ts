import { layOut } from "./layout.ts";
import { Screen } from "./screen.ts";
import type { Session } from "./session.ts";

/** ink draws only its last frame if it finds one of these as it loads, even on a terminal. */
const CI_VARIABLES = ["CI", "CONTINUOUS_INTEGRATION"];

async function loadView(): Promise<typeof import("./view.tsx")> {
  const saved = CI_VARIABLES.flatMap((name) => (name in process.env ? [[name, process.env[name]]] : []));
  for (const name of CI_VARIABLES) delete process.env[name];
  const view = await import("./view.tsx");
  Object.assign(process.env, Object.fromEntries(saved));
  return view;
}

/** Shows the Hooks screen until the user leaves it, or `signal` aborts. */
export async function showScreen(session: Session, signal: AbortSignal): Promise<void> {
  const [{ openView }, snapshot] = await Promise.all([loadView(), session.read()]);
  const screen = new Screen(session, snapshot);
  const colour = !process.env.NO_COLOR;
  const view = openView({ lines: (size) => layOut(screen, size), press: (key) => screen.press(key), colour });
  screen.onChange = view.redraw;
  await new Promise<void>((resolve) => {
    screen.onQuit = resolve;
    signal.addEventListener("abort", () => screen.press("interrupt"));
    if (signal.aborted) resolve();
  });
  screen.onChange = () => {};
  view.close();
}
