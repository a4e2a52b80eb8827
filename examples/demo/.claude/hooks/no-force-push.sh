#!/bin/sh
# A Claude Code guard: it knows the tool as "Bash", and refuses with exit code 2.
payload=$(cat)
case $payload in
  *'"tool_name":"Bash"'*'git push'*--force*)
    echo "Forced pushes are not allowed." >&2
    exit 2
    ;;
esac
