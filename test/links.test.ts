import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
const pages = execFileSync("git", ["ls-files", "*.md"], { cwd: ROOT, encoding: "utf8" }).trim().split("\n");

const proseOf = (path) => readFileSync(path, "utf8").replace(/^```[\s\S]*?^```$/gm, "");

const anchorOf = (heading) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

function leadsSomewhere(page, link) {
  const [file, anchor] = link.split("#");
  const target = file ? resolve(dirname(page), file) : page;
  if (!existsSync(target)) return false;
  return !anchor || [...proseOf(target).matchAll(/^#+ (.*)$/gm)].some(([, heading]) => anchorOf(heading) === anchor);
}

test("every link within the repository leads to a file and a heading that exist", () => {
  const links = pages.flatMap((page) =>
    [...proseOf(join(ROOT, page)).matchAll(/\]\((?!https?:)([^)\s]+)\)/g)].map(([, link]) => ({ page, link })),
  );
  expect(links.length).toBeGreaterThan(0);
  expect(links.filter(({ page, link }) => !leadsSomewhere(join(ROOT, page), link))).toEqual([]);
});
