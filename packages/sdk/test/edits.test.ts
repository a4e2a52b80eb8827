import fc from "fast-check";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { appendJson, removeJson, setJson } from "../src/manage/edits/json.ts";

const gap = fc.constantFrom("", " ", "\n", "\r\n\t", "\n   ", " /* a, ] */ ", " // b }\n", "\n// c\n  ");
const item = fc.constantFrom("1", '"x"', '{"a":1}', "[1,2]", '"// ]"', "null");
const list = fc
  .tuple(fc.array(fc.tuple(gap, item, gap), { minLength: 1, maxLength: 4 }), fc.boolean(), gap)
  .map(([items, comma, end]) => ({
    length: items.length,
    text: `[${items.map((parts) => parts.join("")).join(",")}${comma ? `,${end}` : ""}]`,
  }));
const file = fc
  .tuple(fc.constantFrom("", "\ufeff"), gap, list, gap, gap)
  .map(([mark, a, { length, text }, b, c]) => ({ length, text: `${mark}{${a}"list":${text}${b}}${c}` }));

function valueIn(text: string) {
  const errors = [];
  const value = parse(text.replace(/^\ufeff/, ""), errors, { allowTrailingComma: true });
  expect(errors).toEqual([]);
  return value;
}

const holds = (property) => fc.assert(property, { seed: 4, numRuns: 1000 });

test("what is added to a list or an object comes out again without a trace, whatever the layout", () => {
  holds(
    fc.property(file, ({ text, length }) => {
      const added = setJson(appendJson(text, ["list"], [{ b: [2] }, 3]), ["new", "inner"], [4]);
      expect(valueIn(added)).toEqual({ list: [...valueIn(text).list, { b: [2] }, 3], new: { inner: [4] } });
      const paths = [
        ["list", length],
        ["list", length + 1],
        ["new", "inner", 0],
      ];
      expect(removeJson(added, paths)).toBe(text);
    }),
  );
});

test("removing any items keeps the others and every comment", () => {
  const comments = (text: string) => text.match(/\/\* a|\/\/ [bc]/g) ?? [];
  holds(
    fc.property(file, fc.subarray([0, 1, 2, 3]), ({ text }, indexes) => {
      const rest = removeJson(
        text,
        indexes.map((index) => ["list", index]),
      );
      expect(valueIn(rest).list ?? []).toEqual(valueIn(text).list.filter((_, index) => !indexes.includes(index)));
      expect(comments(rest)).toEqual(comments(text));
    }),
  );
});

test("of two equal keys the last is edited, since that is the one that counts", () => {
  expect(JSON.parse(appendJson('{"a":[1],"a":[2]}', ["a"], [3]))).toEqual({ a: [2, 3] });
});

test("hidden comment marks leave the value as it is", () => {
  holds(
    fc.property(fc.string({ unit: fc.constantFrom("/", "*", "\\", "a") }), (value) => {
      const text = setJson("{}", ["a"], value, { hideCommentMarks: true });
      expect(text).not.toMatch(/\/[/*]|\*\//);
      expect(JSON.parse(text).a).toBe(value);
    }),
  );
});
