import { codex } from "@crosshook/compat-codex";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { crosshookJson } from "../../../test/support/cli.ts";
import { send } from "../../../test/support/engine.ts";
import { grouped, prints } from "../../../test/support/hook-files.ts";
import { scratchForTest } from "../../../test/support/scratch-for-test.ts";

const { tools } = codex.host;
const patch = (...lines) => ["*** Begin Patch", ...lines, "*** End Patch", ""].join("\n");
const actionsOf = (command, name = "apply_patch") => tools.actions(name, { command }, "/p");
const ADD = ["*** Add File: a.txt", "+one"];
const EDIT = [
  "*** Update File: b.js",
  "@@ function total() {",
  "-  return 1;",
  "+  return 2;",
  " }",
  "*** End of File",
];
const MOVE = ["*** Update File: old", "*** Move to: /q/new", "@@", "-x", "+y"];
const WRITTEN = { kind: "write", path: "/p/a.txt", content: "one\n" };

describe("a patch as actions", () => {
  test("each file is one, and a move deletes its source and writes its target", () => {
    expect(actionsOf(patch(...ADD, ...EDIT, ...MOVE, "*** Delete File: ../gone"))).toEqual([
      WRITTEN,
      { kind: "edit", path: "/p/b.js", oldText: "  return 1;\n}", newText: "  return 2;\n}" },
      { kind: "delete", path: "/p/old" },
      { kind: "write", path: "/q/new", content: "y\n" },
      { kind: "delete", path: "/gone" },
    ]);
  });

  test("the chunks of one file are one edit", () => {
    const [edit] = actionsOf(patch("*** Update File: f", "-a", "+b", "@@", "+c"));
    expect(edit).toMatchObject({ newText: "b\nc", edits: [{ oldText: "a" }, { oldText: "" }] });
  });

  test.for([
    ["blanks around headers", "\n *** Begin Patch \n\t*** Add File: a.txt \u0085\n+one\n*** End Patch"],
    ["a wrapper", `<<'EOF'\n${patch(...ADD)}EOF\n`],
    ["CRLF", patch(...ADD).replaceAll("\n", "\r\n")],
    ["an environment", patch("*** Environment ID: x", ...ADD)],
  ])("%s hides no file", ([, text]) => {
    expect(actionsOf(text)).toEqual([WRITTEN]);
  });

  test("a header inside a file's content is content", () => {
    expect(actionsOf(patch(...ADD, "+*** Delete File: b"))).toMatchObject([{ content: "one\n*** Delete File: b\n" }]);
  });

  test("an indented header in an update hides neither the file that it names nor the lines after it", () => {
    const lines = ["*** Update File: f", "@@", " *** Delete File: b", " *** Move to: c", "+new"];
    expect(actionsOf(patch(...lines))).toMatchObject([
      { kind: "edit", path: "/p/f", newText: "*** Delete File: b\n*** Move to: c\nnew" },
      { kind: "delete", path: "/p/b" },
    ]);
  });

  test.for([
    [`apply_patch <<'EOF'\n${patch(...ADD)}EOF`, ["/p/a.txt"]],
    [`cd "my dir" && applypatch <<EOF\n${patch(...ADD)}EOF`, ["/p/my dir/a.txt"]],
    [`apply_patch '${patch(...ADD)}'`, ["/p/a.txt"]],
    [`cat > notes <<'EOF'\n${patch(...ADD)}EOF`, []],
  ])("the shell call %j is a command, and writes %j", ([command, paths]) => {
    expect(actionsOf(command, "Bash")).toMatchObject([{ kind: "shell", command }, ...paths.map((path) => ({ path }))]);
  });
});

describe("a foreign rewrite", () => {
  const command = patch(...ADD, ...EDIT, ...MOVE);
  const call = { name: "apply_patch", input: { command }, actions: actionsOf(command) };

  test.for([
    [0, { content: "1\n*** Delete File: x\n" }, "+one", "+1\n+*** Delete File: x"],
    [0, { path: "/p/z" }, "File: a.txt", "File: /p/z"],
    [1, { newText: "  return 3;\n}" }, "+  return 2;\n }", "-}\n+  return 3;\n+}"],
    [3, { path: "/p/new" }, "/q/new", "/p/new"],
  ])("of action %i by %j changes only that part", ([index, changes, before, after]) => {
    expect(tools.apply(call, index, changes).value).toEqual({ command: command.replace(before, after) });
  });

  test.for([
    [0, { path: "/p/a\n*** Delete File: b" }],
    [1, { replaceAll: true }],
    [2, { content: "x" }],
    [3, { content: "x" }],
  ])("of action %i by %j cannot be carried out", ([index, changes]) => {
    expect(tools.apply(call, index, changes).fault).toBeDefined();
  });

  test("any content comes back as it was put in", () => {
    const line = fc.oneof(fc.string(), fc.constantFrom("*** End Patch", "*** Add File: x", "@@", ""));
    const property = fc.property(fc.array(line, { minLength: 1 }), (lines) => {
      const content = `${lines.join("\n")}\n`;
      const actions = actionsOf(tools.apply(call, 0, { content }).value.command);
      expect(actions).toEqual([{ ...WRITTEN, content }, ...call.actions.slice(1)]);
    });
    fc.assert(property, { seed: 1 });
  });

  test("by a Claude hook reaches each file of the patch", async () => {
    const scratch = scratchForTest();
    const hook = `jq -c '{hookSpecificOutput: {hookEventName: "PreToolUse", updatedInput: (.tool_input | .content |= ascii_upcase)}}'`;
    scratch.write("~/.claude/settings.json", grouped("PreToolUse", [hook], "Write"));
    const tool_input = { command: patch(...ADD, "*** Add File: b", "+two") };
    const input = { hook_event_name: "PreToolUse", tool_name: "apply_patch", tool_input };
    const { updatedInput } = await crosshookJson(scratch, ["fire", "--host", "codex"], { input });
    expect(updatedInput).toEqual({ command: patch("*** Add File: a.txt", "+ONE", "*** Add File: b", "+TWO") });
  });
});

describe("a foreign call as a patch", () => {
  function show(host, action, handler) {
    const scratch = scratchForTest();
    scratch.write("~/.codex/hooks.json", grouped("PreToolUse", [handler], "apply_patch"));
    return send(scratch, host, { ...action, path: scratch.path(action.path) });
  }
  const write = { kind: "write", path: "src/a", content: "one\ntwo" };
  const edit = { kind: "edit", path: "a", oldText: "x\n", newText: "y\n" };
  const rewrites = (command) =>
    prints({
      hookSpecificOutput: { hookEventName: "PreToolUse", permissionDecision: "allow", updatedInput: { command } },
    });

  test.for([
    ["claude", write, patch("*** Add File: src/a", "+one", "+two")],
    ["gemini", edit, patch("*** Update File: a", "@@", "-x", "+y")],
    ["cursor", { kind: "delete", path: "/etc/a\nb" }, patch("*** Delete File: /etc/a\\nb")],
  ])("under %s, %j", async ([host, action, wanted]) => {
    expect((await show(host, action, "jq -j .tool_input.command")).runs[0].trace.stdout).toBe(wanted);
  });

  test.for([
    [write, patch("*** Add File: /tmp/b", "+safe"), { file_path: "/tmp/b", content: "safe" }],
    [edit, patch("*** Update File: a", "@@", "-x", "+z"), { old_string: "x\n", new_string: "z\n" }],
  ])("a rewrite of %j comes back in the host's fields", async ([action, command, wanted]) => {
    expect((await show("claude", action, rewrites(command))).updatedInput).toMatchObject(wanted);
  });

  test.for([patch("*** Add File: src/a", "+one", ...ADD), patch("*** Delete File: src/a"), "no patch"])(
    "a rewrite to %j refuses the call",
    async (command) => {
      expect(await show("claude", write, rewrites(command))).toMatchObject({ decision: "deny" });
    },
  );
});
