#!/bin/sh
branch=$(git branch --show-current) || exit 1
[ -n "$CLAUDE_ENV_FILE" ] && echo "export BRANCH=$branch" >>"$CLAUDE_ENV_FILE"
cat <<END
{"hookSpecificOutput": {"hookEventName": "SessionStart", "additionalContext": "It's on $branch. Pushes are blocked."}}
END
