#!/bin/sh
# A Grok guard: it reads the camelCase payload, and answers with a decision.
if grep -q '"toolInput":{"file_path":"[^"]*/package-lock.json"'; then
  echo '{"decision": "deny", "reason": "The lockfile is written by npm, not by hand."}'
fi
