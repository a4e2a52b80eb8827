import { expect, test } from "vitest";
import { bash, claude, codex, cursor, findings, gate, node, python, QUIET, running } from "./support.ts";

const codes = async (files: Parameters<typeof findings>[0]["files"]) =>
  (await findings({ files })).map(({ code }) => code);

test.for([
  `jq -r '.tool_input.file_path' | { read path; grep -q TODO "$path"; }`,
  `python3 -c "import json, sys; data=json.load(sys.stdin); sys.exit(2 if '.env' in data['tool_input'] else 0)"`,
  `jq -r '"\\(.tool_input.command) - \\(.cwd // "none")"' >> ~/log`,
  "x=$((10/2)); echo $x $? $1 $$",
  "bash -c '[[ -d a/b || a/c == x ]] && echo a'",
  `echo "$(jq -r --arg a b '$a')"`,
  `: "\${A:=1}"; [ "$CI" = true ] && echo "$A"`,
  'for f in *.sh; do sh "$f"; done',
  "f() { echo a; }; f",
  'A=1 "${CLAUDE_PROJECT_DIR:-.}/guard"',
  'cd "$(git rev-parse --show-toplevel)" && ./guard',
  `bash -c 'cd "$CLAUDE_PROJECT_DIR" && ./guard'`,
  "python3 -m json.tool",
])("the command %s gets no finding", async (command) => {
  expect(await codes({ ...gate(command), guard: QUIET })).toEqual([]);
});

test.for([
  ["exit 1 on its own trouble", bash('input=$(cat)\nif [ -z "$input" ]; then\n  exit 1\nfi\nmkdir -p logs || exit 1')],
  ["exit 1 in a handler", node("main().catch((error) => { console.error(error); process.exit(1); });")],
  [
    "a variable that is used again",
    python('data = json.load(sys.stdin)\ndata = data["tool_input"]\nprint(data.get("command"))'),
  ],
  [
    "JSON from elsewhere",
    bash('input=$(cat)\nwhile read -r line; do echo "$line" | jq .message; done <log\ncurl a | jq .command'),
  ],
])("a script with %s gets no finding", async ([, script = ""]) => {
  expect(await codes(running(claude, "PreToolUse", script))).toEqual([]);
});

test.for([
  ["a library may read the flag", bash('source "$(dirname "$0")/lib.sh"\nmay_stop || exit 2')],
  ["it ends the turn", bash(`echo '{"continue": false}'`)],
])("a stop hook is not said to loop when %s", async ([, script = ""]) => {
  expect(await codes(running(claude, "Stop", script))).toEqual([]);
});

test.for([
  [
    "Python in a shell script",
    bash(`input=$(cat)\necho "$input" | python3 -c "import sys,json; print(json.load(sys.stdin).get('command'))"`),
  ],
  ["backquotes", bash('INPUT=`cat`\necho $INPUT | jq -r ".file_path"')],
  ["a helper", python('def read():\n    return json.load(sys.stdin)\ndata = read()\nprint(data["command"])')],
  ["a chain", node('const command = JSON.parse(require("fs").readFileSync(0, "utf8")).command;')],
  [
    "chunks",
    node(
      "const parts = [];\nfor await (const part of process.stdin) parts.push(part);\nconst input = JSON.parse(Buffer.concat(parts));\nconsole.error(input.toolInput);",
    ),
  ],
])("another dialect's field is found when it is read through %s", async ([, script = ""]) => {
  expect(await codes(running(claude, "PreToolUse", script))).toEqual(["foreign-field"]);
});

test.for([
  ["PreToolUse", python('if "rm" in sys.stdin.read():\n    print("Error: no", file=sys.stderr)\n    sys.exit(1)')],
  ["PreToolUse", bash('case "$(cat)" in *rm*) echo "cannot delete" >&2; exit 1;; esac')],
  ["UserPromptSubmit", bash('if grep -q password; then echo "no secrets" >&2; exit 1; fi')],
])("on %s, exit 1 after a test of the input is taken for a refusal", async ([event = "", script = ""]) => {
  expect(await codes(running(claude, event, script))).toEqual(["exit-1"]);
});

test.for(["Bash:git", "Bash\\(git.*\\)", 'tool == "Bash"', "src/.*\\.ts", "^bash$", "Edit Write"])(
  "the matcher %s is dead",
  async (matcher) => {
    expect(await codes(gate("echo ok", matcher))).toEqual(["dead-matcher"]);
  },
);

test("the start of the MCP prefix is a live matcher", async () => {
  expect(await codes(cursor("preToolUse", [{ command: "echo {}", matcher: "^MCP" }]))).toEqual([]);
});

test("Codex hears exit 2 only with a reason on stderr", async () => {
  const ignored = async (command: string) =>
    (await findings({ files: codex("PreToolUse", [command]) })).filter(({ code }) => code === "ignored-refusal");
  expect(await ignored("grep -q 'rm -rf' && exit 2")).toMatchObject([{ cause: expect.stringContaining("no reason") }]);
  expect(await ignored("grep -q 'rm -rf' && { echo No >&2; exit 2; }")).toEqual([]);
});
