import { chmodSync, cpSync, existsSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { denialIn, payloadOf, under } from "../../../test/support/bridged.ts";
import { CLI, crosshook, node } from "../../../test/support/cli.ts";

const REFUSE = "echo no way >&2; exit 2";
const filesIn = (folder) => readdirSync(folder).map((name) => join(folder, name));

/** A guarded agent whose first call has filled the cache. */
async function warmed(cli = () => CLI) {
  const agent = under("claude");
  agent.hooks({ PreToolUse: [REFUSE] });
  const args = [cli(agent), "run", "--host", "claude"];
  const input = payloadOf(agent, "claude", "before");
  const denial = async (env = {}) => denialIn("claude", JSON.parse((await node(agent, args, { input, env })).stdout));
  expect(await denial()).toContain("no way");
  const [file] = filesIn(agent.path("~/.cache/crosshook"));
  return { agent, denial, file };
}

test("the cache is private, and a repeated call leaves it alone", async () => {
  const { denial, file } = await warmed();
  const { ino, mode } = statSync(file);
  expect([mode & 0o777, statSync(dirname(file)).mode & 0o777]).toEqual([0o600, 0o700]);
  expect(await denial()).toContain("no way");
  expect(statSync(file).ino).toBe(ino);
});

test.for([
  ["empty", (file) => writeFileSync(file, "")],
  ["cut short", (file) => writeFileSync(file, readFileSync(file).subarray(0, 50_000))],
  ["overwritten in the middle", (file) => writeFileSync(file, readFileSync(file).fill(0xff, 20_000, 21_000))],
  ["open to others", (file) => chmodSync(file, 0o666)],
] as const)("a cache that is %s is not run, and is replaced", async ([, damage]) => {
  const { denial, file } = await warmed();
  damage(file);
  const { ino } = statSync(file);
  expect(await denial()).toContain("no way");
  expect(statSync(file).ino).not.toBe(ino);
});

test("code that has changed and kept its length is not run from the old cache", async () => {
  const { agent, denial } = await warmed(({ tmp }) => {
    cpSync(dirname(CLI), `${tmp}/copy`, { recursive: true });
    return `${tmp}/copy/crosshook.cjs`;
  });
  expect(await denial()).toContain("refused by");
  const [main] = filesIn(`${agent.tmp}/copy`).filter((path) => path.includes("/main-"));
  writeFileSync(main, readFileSync(main, "utf8").replaceAll("refused by", "REFUSED BY"));
  expect(await denial()).toContain("REFUSED BY");
});

test("no cache is written into a project, or by another command", async () => {
  const { agent, denial } = await warmed();
  expect(await denial({ XDG_CACHE_HOME: agent.path("cache") })).toContain("no way");
  await crosshook(agent, ["list"], { env: { XDG_CACHE_HOME: agent.path("~/other") } });
  expect([agent.path("cache"), agent.path("~/other")].filter(existsSync)).toEqual([]);
});
