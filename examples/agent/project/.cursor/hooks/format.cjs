// A Cursor formatter: it is told which file was edited, and rewrites it.
const { readFileSync, writeFileSync } = require("node:fs");

const { file_path } = JSON.parse(readFileSync(0, "utf8"));
if (file_path.endsWith(".json")) {
  writeFileSync(file_path, `${JSON.stringify(JSON.parse(readFileSync(file_path, "utf8")), null, 2)}\n`);
}
