#!/bin/bash
input=$(cat)
command=$(echo "$input" | jq -r '.command // empty')
root=$(echo "$input" | jq -r '.workspace_roots[0]')
if [[ "$command" =~ rm\ -rf ]]; then
  cat <<END
{
  "continue": true,
  "permission": "deny",
  "user_message": "Blocked in $root",
  "agent_message": "This command is not allowed"
}
END
else
  echo '{"permission": "allow"}'
fi
