import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, rmSync, symlinkSync } from "node:fs";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { spawnLauncher } from "@crosshook/core";
import fc from "fast-check";
import { afterAll, describe, expect, onTestFinished, test, vi } from "vitest";
import { childrenOf, isAlive } from "../../../test/support/processes.ts";
import { createScratch } from "../../../test/support/scratch.ts";
import { startHelper } from "../src/launch/helper.ts";
import { createLauncher } from "../src/launch/index.ts";
import { HelperPool, MOST_HELPERS } from "../src/launch/pool.ts";

const scratch = createScratch({ project: "it's a project" });
afterAll(scratch.remove);
const cwd = scratch.project;
const PATH = "/usr/bin:/bin";
const eventually = (check) => vi.waitFor(check, { timeout: 30_000, interval: 5 });

// bash acts as the `sh` of macOS when it is called by that name.
const SHELLS = { "the system's sh": "/bin/sh" };
if (existsSync("/bin/bash")) {
  SHELLS["bash as sh"] = `${scratch.tmp}/sh`;
  symlinkSync("/bin/bash", SHELLS["bash as sh"]);
}

/** Everything that can be seen of a launch from outside. */
async function observe(start) {
  try {
    const child = await start();
    const exit = new Promise((resolve) => child.on("exit", (code, signal) => resolve(code ?? signal)));
    child.stdin.on("error", () => {}).end("one\ntwo\n");
    const [stdout, stderr] = await Promise.all([text(child.stdout), text(child.stderr)]);
    const own = (output) => output.replace(new RegExp(`\\b${child.pid}\\b`, "g"), "PID");
    return {
      stdout: own(stdout)
        .split("\n")
        .map((line) => line.replace(/\s*PID/g, " PID"))
        .sort(),
      stderr: own(stderr),
      exit: await exit,
    };
  } catch (error) {
    return { error: error.code };
  }
}

const FACTS = `#!/bin/sh
echo "$0 $# $1"; pwd -P; umask; trap; env; ls /dev/fd; cat
ps -o pgid= -p $$
[ -r /proc/self/status ] && grep -E '^Sig(Blk|Ign)' /proc/self/status && cut -d' ' -f6 /proc/self/stat
[ "$PPID" = "$HOST" ] && echo "child of the host"
`;
scratch.write("facts.sh", FACTS);
scratch.write("suicide.sh", "#!/bin/sh\nkill -s TERM 0");
scratch.write("killed.sh", "#!/bin/sh\nkill -s KILL $$");
scratch.write("patricide.sh", '#!/bin/sh\n[ "$PPID" = "$HOST" ] || kill -s TERM $PPID');
scratch.write("late.sh", "#!/bin/sh\n(sleep 0.1; echo late) &\nexit 2");
scratch.write("exit.sh", "#!/bin/sh\nexit $1");
scratch.write("crlf.sh", "#!/bin/sh\r\necho hi\r\n");
scratch.write("not-executable.sh", "echo hi");
symlinkSync(cwd, `${scratch.tmp}/link`);

const LINES = [
  "cat",
  "cat >/dev/null # a comment; exit 3",
  "./facts.sh 'a  b' c",
  '"$DIR"/facts.sh "${DIR}" | sort && echo yes || echo no',
  "env",
  "echo no >&2; exit 2",
  "echo $0; echo $PWD",
  'echo "$0 $# $- $$ $?"; set | grep -v -e ^BASH -e ^_= -e ^PIPESTATUS; trap',
  "read first; echo $first; cat",
  "ls /dev/fd",
  "no-such-program x",
  "./not-executable.sh",
  "./crlf.sh",
  "./suicide.sh",
  "./killed.sh",
  "./patricide.sh",
  "./late.sh",
  "./exit.sh 2",
  "./exit.sh 255",
  "./exit.sh 2 | cat",
  "echo 0 >&4; ./exit.sh 2",
  `sh -c 'echo 0 >&4; exit 2'`,
  "cat </no/such/file",
  "cat <&3",
  "echo a 3>&1 >&3",
  "true\nno-such-program",
  "if true",
  "echo 'unclosed",
  "echo a |",
  "echo a;",
  "echo a#b",
  "}",
  "kill -s PIPE $$",
  "kill -s INT $$",
  "",
];

const ENVIRONMENTS = {
  empty: {},
  "odd values": { PATH, A: 'it\'s "$(x)" `y` \\ é 🙂', EMPTY: "", TILDE: "~/x:~", STAR: "*", GONE: undefined },
  "several lines": { PATH, KEY: "a\nb\n" },
  "what shells keep": { PATH, PWD: `${scratch.tmp}/link`, OLDPWD: "/usr", SHLVL: "4", _: "/bin/x", PS1: "> " },
  "a stale PWD": { PATH, PWD: "/usr", SHLVL: "1", CDPATH: "/usr", ENV: "/no/such/file" },
  "an unknown locale": { PATH, LC_ALL: "xx_YY.UTF-8", SHLVL: "1" },
};

describe.for(Object.keys(SHELLS))("with %s", (name) => {
  const shell = SHELLS[name];
  const pool = new HelperPool(shell);
  afterAll(() => pool.empty());
  const line = (command, env = {}) => ({ file: shell, args: ["-c", command], cwd, env });

  async function run(helpers, launch) {
    const taken = helpers.take(launch);
    await observe(() => helpers.follow(typeof taken === "string" ? spawnLauncher(launch) : taken));
  }

  /** With `env`, the helpers are ones that have seen a launch with it. */
  async function warm(helpers = pool, env = undefined) {
    if (env || helpers.idle === 0) await run(helpers, line("true", env));
    await eventually(() => expect(helpers.idle).toBeGreaterThan(0));
  }

  /** Runs a launch both ways, expects no difference, and tells whether a helper took it. */
  async function compare(launch, helpers = pool) {
    await warm(helpers);
    const taken = helpers.take(launch);
    if (typeof taken === "string") return false;
    expect(await observe(() => helpers.follow(taken)), launch.args.join(" ")).toEqual(
      await observe(() => spawnLauncher(launch)),
    );
    return true;
  }

  test.for(LINES)("a helper runs %j as a plain spawn does", async (command) => {
    expect(await compare(line(command, { PATH, DIR: cwd, HOST: `${process.pid}` }))).toBe(true);
  });

  test.for(Object.keys(ENVIRONMENTS))("an environment with %s arrives whole", async (kind) => {
    const env = ENVIRONMENTS[kind];
    for (const command of ["env", "env; echo $$", "no-such-program"])
      expect(await compare(line(command, env))).toBe(true);
    for (const file of ["/usr/bin/env", `${cwd}/facts.sh`]) {
      expect(await compare({ file, args: [], cwd, env: { SHLVL: "2", ...env } })).toBe(true);
      await compare({ file, args: [], cwd, env });
    }
  });

  test("any arguments, names and values arrive as they are, or are left to a plain spawn", async () => {
    const words = fc.string({ unit: fc.constantFrom(..."a'\"$`\\ \n\t*~=;#é\x01\x7f"), maxLength: 8 });
    const names = fc.constantFrom(
      "A",
      "b_1",
      "a-b",
      "1x",
      "F%%",
      "IFS",
      "OPTIND",
      "UID",
      "PS4",
      "RANDOM",
      "_",
      "SHLVL",
      "PWD",
    );
    let taken = 0;
    const property = fc.asyncProperty(fc.dictionary(names, words, { maxKeys: 2 }), words, async (variables, word) => {
      const env = { PATH, SHLVL: "1", ...variables };
      taken += await compare({ file: "env", args: [`WORD=${word}`], cwd, env });
      taken += await compare(line("env", env));
    });
    await fc.assert(property, { seed: 6, numRuns: 60 });
    expect(taken).toBeGreaterThan(30);
  });

  test("any line of shell gives what a plain spawn gives", async () => {
    const parts = [
      "echo",
      "cat",
      "false",
      "exit",
      "nope",
      "if",
      "a",
      "2",
      "'b c'",
      '"$A"',
      "$A",
      "~",
      "#",
      ";",
      "|",
      "&&",
      ">&2",
      "2>&1",
      "</dev/null",
      ">/dev/null",
      "A=1",
    ];
    const spaced = fc.tuple(fc.constantFrom(" ", " ", " ", ""), fc.constantFrom(...parts)).map((pair) => pair.join(""));
    const lines = fc.array(spaced, { maxLength: 5 }).map((rest) => `echo ${rest.join("")}`);
    // Which end of a pipeline speaks first is a race.
    const steady = lines.filter((command) => !/(?<!\|)\|(?!\|)/.test(command) || /^echo[ a2]*\| *cat$/.test(command));
    const property = fc.asyncProperty(steady, (command) => compare(line(command, { PATH, A: "x  y", HOME: "/h" })));
    await fc.assert(property, { seed: 6, numRuns: 120 });
  });

  test("a hook has the variables of its call, and its shell no others, whatever the host had before", async () => {
    for (const name of ["SAME", "CHANGED", "WITHHELD"]) vi.stubEnv(name, "it's $old\n");
    vi.stubEnv("LC_ALL", "xx_YY.UTF-8");
    const own = new HelperPool(shell);
    onTestFinished(() => {
      own.empty();
      vi.unstubAllEnvs();
    });
    const { SAME, CHANGED, WITHHELD, LC_ALL } = process.env;
    const first = { PATH, SHLVL: "1", SAME, CHANGED, WITHHELD, LC_ALL, OWN: "secret" };
    const changed = { ...first, CHANGED: "new", OWN: undefined };
    const withheld = { ...changed, WITHHELD: undefined };
    scratch.write("peek.sh", `#!/bin/sh\ncat /proc/$PPID/environ 2>/dev/null | tr '\\0' '\\n'`);
    for (const env of [first, changed, withheld]) {
      for (const launch of [
        line("env", env),
        line("env; nope $$", env),
        { file: "/usr/bin/env", args: [], cwd, env },
      ]) {
        await warm(own, env);
        expect(await compare(launch, own)).toBe(true);
      }
    }
    await warm(own, withheld);
    const { stdout } = await observe(() => own.follow(own.take(line("./peek.sh; true", withheld))));
    expect(stdout.filter((entry) => /^(?:OWN|WITHHELD)=|^CHANGED=it/.test(entry))).toEqual([]);
  });

  test("a helper has the umask and the folder of the call, not those of its own start", async () => {
    await warm();
    const before = process.umask(0o027);
    onTestFinished(() => void process.umask(before));
    expect(pool.take(line("umask"))).toBe("none idle");
    expect(await compare(line("umask; umask 0; cd /"))).toBe(true);
    rmSync(scratch.path("new"), { recursive: true, force: true });
    mkdirSync(scratch.path("new"));
    expect(await compare({ ...line("umask; pwd"), cwd: scratch.path("new") })).toBe(true);
  });
});

describe("the launcher", () => {
  const helpers = (parent = process.pid) => childrenOf(parent).filter(({ command }) => command === "/bin/sh -s");
  const line = (command) => ({ file: "/bin/sh", args: ["-c", command], cwd, env: { PATH } });

  async function warmLauncher(count = 1) {
    const launcher = createLauncher();
    onTestFinished(async () => {
      launcher.close();
      await eventually(() => expect(helpers()).toEqual([]));
    });
    await Promise.all(Array.from({ length: count }, () => observe(() => launcher(line("true")))));
    await eventually(() => expect(helpers()).toHaveLength(Math.min(count, MOST_HELPERS)));
    return launcher;
  }

  test.for([
    ["a missing program", { file: "./missing" }],
    ["a program that is not on the PATH", { file: "missing" }],
    ["a file that is not executable", { file: `${cwd}/not-executable.sh` }],
    ["a missing interpreter", { file: `${cwd}/crlf.sh` }],
    ["a relative path", { file: "./facts.sh" }],
    ["a folder", { file: cwd }],
    ["a missing working folder", { cwd: "/no/such/folder" }],
    ["names that no shell can export", { env: { "a-b": "1", "F%%": "() { :; }", IFS: "x" } }],
    ["a very long argument", { args: ["x".repeat(3_000_000)] }],
  ])("treats %s as a plain spawn does", async ([, changes]) => {
    const launcher = await warmLauncher();
    const launch = { file: "/usr/bin/env", args: [], cwd, env: { PATH, SHLVL: "1" }, ...changes };
    expect(await observe(() => launcher(launch))).toEqual(await observe(() => spawnLauncher(launch)));
  });

  test("gives the next hook to a waiting helper, and keeps few however many ran", async () => {
    const launcher = await warmLauncher(30);
    await sleep(100);
    const waiting = helpers().map(({ pid }) => pid);
    expect(waiting).toHaveLength(MOST_HELPERS);
    const child = await launcher(line("true"));
    expect(waiting).toContain(child.pid);
    await observe(() => child);
  });

  test.for(["open", "closed"])("leaves no used shell and none of its pipes when it is %s", async (state) => {
    const descriptors = () => readdirSync("/dev/fd").length;
    const before = descriptors();
    const launcher = await warmLauncher();
    await sleep(100);
    const child = await launcher(line("cat"));
    if (state === "closed") launcher.close();
    expect(await observe(() => child)).toMatchObject({ exit: 0 });
    await eventually(() => expect(isAlive(child.pid)).toBe(false));
    launcher.close();
    await eventually(() => expect(descriptors()).toBeLessThanOrEqual(before));
  });

  test("still runs a hook whose helper was killed an instant before", async () => {
    const launcher = await warmLauncher();
    const [{ pid }] = helpers();
    process.kill(pid, "SIGKILL");
    while (isAlive(pid));
    expect(await observe(() => launcher(line("exit 2")))).toMatchObject({ exit: 2 });
  });

  test("reports a helper that cannot start by throwing, and not again later", async () => {
    const onGone = vi.fn();
    expect(() => startHelper("/gone", {}, onGone)).toThrow("could not be started");
    await sleep(20);
    expect(onGone).not.toHaveBeenCalled();
  });

  test.for(["its work is done", "it is killed"])("leaves no helper and lets the host end when %s", async (how) => {
    const script = scratch.write(
      "host.mjs",
      `import { createLauncher } from ${JSON.stringify(new URL("../src/launch/index.ts", import.meta.url))};
      createLauncher()({ file: "/bin/sh", args: ["-c", ":"], cwd: "/", env: {} });
      process.stdin.resume();`,
    );
    const host = spawn(process.execPath, ["--import", "tsx", script], { stdio: ["pipe", "inherit", "inherit"] });
    onTestFinished(() => void host.kill("SIGKILL"));
    let pid = 0;
    // The same helper twice is no trial's.
    await eventually(async () => {
      const earlier = pid;
      await sleep(100);
      pid = helpers(host.pid)[0]?.pid ?? 0;
      expect(pid > 0 && pid === earlier).toBe(true);
    });
    if (how === "it is killed") host.kill("SIGKILL");
    else host.stdin.end();
    await once(host, "exit");
    await eventually(() => expect(isAlive(pid)).toBe(false));
  });
});
