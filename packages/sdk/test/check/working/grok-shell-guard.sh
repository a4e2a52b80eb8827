#!/bin/sh
payload=$(cat)
tool=$(echo "$payload" | jq -r .toolName)
case "$tool" in
  run_terminal_command | monitor) ;;
  *) exit 0 ;;
esac
if echo "$payload" | jq -r .toolInput.command | grep -q 'rm -rf'; then
  echo "{\"decision\": \"deny\", \"reason\": \"Refused by $GROK_HOOK_NAME\"}"
  exit 2
fi
echo '{"decision": "allow"}'
