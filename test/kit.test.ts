// The kit is worth only what it rejects, so each of these adapters and cases has one mistake.
import { readFileSync } from "node:fs";
import { type Adapter, grok } from "@crosshook/core";
import { type Case, checkLaw, type LawName, runCase } from "@crosshook/core/testing";
import { expect, test } from "vitest";

const example = new URL("../examples/adapter/", import.meta.url);
const pilot: Adapter = (await import(new URL("src/index.js", example).href)).default;
const cases: Case[] = JSON.parse(readFileSync(new URL("test/cases.json", example), "utf8"));
const { dialect, host } = pilot;

const withDialect = (part: Partial<Adapter["dialect"]>): Adapter => ({ ...pilot, dialect: { ...dialect, ...part } });
const withHost = (part: Partial<Adapter["host"]>): Adapter => ({ ...pilot, host: { ...host, ...part } });
const withInstaller = (part: object): Adapter => ({
  ...pilot,
  async manage() {
    const { install, ...rest } = (await pilot.manage?.()) ?? {};
    return { ...rest, install: install && { ...install, ...part } };
  },
});
const hiding = (kind: string) =>
  withDialect({ present: (context, action) => (action?.kind === kind ? [] : dialect.present(context, action)) });

const otherSubjects = withDialect({
  present: (...args) => dialect.present(...args).map((step) => step.map((view) => ({ ...view, subjects: ["a"] }))),
  presentOwn: (...args) => ({ ...dialect.presentOwn(...args), subjects: ["b"] }),
});
const deniesPrompts: Adapter = {
  ...grok,
  dialect: {
    ...grok.dialect,
    read(...args) {
      const answer = grok.dialect.read(...args);
      return answer.decision === "block" ? { ...answer, decision: "deny" } : answer;
    },
  },
};
const grokCase: Case = {
  id: "grok/prompt/any",
  event: { hookEventName: "user_prompt_submit", prompt: "Go" },
  expect: { decision: "none" },
};

test.for<[string, Adapter, LawName, RegExp]>([
  ["hides reads", hiding("read"), "an action survives a round trip", /a read is shown/],
  ["hides deletions", hiding("delete"), "an action survives a round trip", /a delete is shown/],
  ["matches other names under other hosts", otherSubjects, "an action survives a round trip", /what matchers test/],
  ["denies where it should block", deniesPrompts, "a refusal holds under another host", /UserPromptSubmit/],
  [
    "claims context",
    withHost({ abilities: (event) => ({ ...host.abilities(event), context: true }) }),
    "a restriction reaches the agent",
    /claim "context"/,
  ],
  ["recognises everything", withHost({ recognises: () => true }), "any payload is survived", /"recognises"/],
  ["installs elsewhere", withInstaller({ eventsAt: ["on"] }), "an installed entry works", /"eventsAt"/],
  ["installs no hook", withInstaller({ entry: () => ({}) }), "an installed entry works", /"entry"/],
  ["names no event", withInstaller({ namesEvent: false }), "an installed entry works", /"namesEvent"/],
  ["refuses by exit 2", withInstaller({ missing: undefined }), "an installed entry works", /"missing"/],
])("an adapter that %s breaks a law", async ([, adapter, law, message]) => {
  await expect(checkLaw(law, adapter, { cases: [...cases, grokCase] })).rejects.toThrow(message);
});

test.for<[object, RegExp]>([
  [{ expect: { decision: "none" } }, /"none".*Received.*"deny"/s],
  [{ expect: { reasonIncludes: "No forced pushes" } }, /"reasonIncludes" takes a list/],
])("a case with %j says what is wrong", async ([change, message]) => {
  await expect(runCase({ ...cases[0], ...change } as Case, { adapters: [pilot] })).rejects.toThrow(message);
});

test("a case saves an object as TOML where the file's name says so", async () => {
  const files = { "project/a.toml": { hooks: { on: "x" } } };
  const each = { ...cases[0], files, expect: { fileIncludes: { "project/a.toml": ['[hooks]\non = "x"'] } } };
  await expect(runCase(each as Case, { adapters: [pilot] })).resolves.toBeUndefined();
});
