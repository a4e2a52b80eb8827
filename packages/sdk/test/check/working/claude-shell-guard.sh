#!/usr/bin/env bash
# Refuses destructive commands. Exit 1 would not block, so we use exit 2.
set -euo pipefail

if ! command -v jq >/dev/null 2>&1; then
  echo "guard: jq is required; dangerous commands are not being checked" >&2
  exit 1
fi

INPUT="$(cat)"
TOOL_NAME=$(printf '%s' "$INPUT" | jq -r '.tool_name // empty')
[[ "$TOOL_NAME" == "Bash" ]] || exit 0
COMMAND=$(jq -r '.tool_input.command // ""' <<<"$INPUT")
LIMIT=$(jq -r '.limit' "$CLAUDE_PROJECT_DIR/package.json" 2>/dev/null || echo 0)

deny() {
  jq -n --arg reason "$1" '{
    hookSpecificOutput: {
      hookEventName: "PreToolUse",
      permissionDecision: "deny",
      permissionDecisionReason: $reason
    }
  }'
  exit 0
}

cd "$CLAUDE_PROJECT_DIR" || exit 1
case "$COMMAND" in
  grep) ;;
  *"rm -rf"*) deny "Don't: $COMMAND ($LIMIT)" ;;
esac
echo "$INPUT" | jq -c '{time: now, session: .session_id}' >>"${GUARD_LOG:-/dev/null}" &
exit 0
