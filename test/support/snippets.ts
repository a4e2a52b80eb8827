import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

/** A program made of a page's code blocks. */
export interface Snippet {
  /** The page, and the line of its first block. */
  where: string;
  code: string;
  runs: boolean;
  /** What it prints, if the page says. */
  output?: string;
  /** The files that the page has shown up to its end, by their paths in the scratch project. */
  files: Record<string, string>;
}

const BLOCK = /^```(\w*) *(.*)\n([\s\S]*?)^```$/gm;

function snippetsIn(page: string, text: string): Snippet[] {
  const snippets: Snippet[] = [];
  const files: Record<string, string> = {};
  for (const { 1: language, 2: info = "", 3: body = "", index } of text.matchAll(BLOCK)) {
    const words = info.split(" ");
    const last = snippets.at(-1);
    const file = words.find((word) => word.startsWith("file="))?.slice("file=".length);
    if (file) files[file] = body;
    if (last && words.includes("output")) last.output = (last.output ?? "") + body;
    if (language !== "ts") continue;
    const where = `${page}:${text.slice(0, index).split("\n").length}`;
    if (last && words.includes("continued")) Object.assign(last, { code: last.code + body, files: { ...files } });
    else snippets.push({ where, code: body, runs: !words.includes("no-run"), files: { ...files } });
  }
  return snippets;
}

/** The TypeScript programs in the README and the docs. */
export function snippetsUnder(root: string): Snippet[] {
  const docs = readdirSync(join(root, "docs"), { recursive: true, encoding: "utf8" }).map((name) => `docs/${name}`);
  const pages = [...readdirSync(root).filter((name) => name === "README.md"), ...docs.toSorted()];
  return pages.flatMap((page) =>
    page.endsWith(".md") ? snippetsIn(page, readFileSync(join(root, page), "utf8")) : [],
  );
}
