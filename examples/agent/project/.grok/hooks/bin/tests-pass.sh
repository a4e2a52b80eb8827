#!/bin/sh
# A Grok stop gate: exit code 2 keeps the agent working, and stderr tells it why.
payload=$(cat)
sh test.sh >&2 && exit 0
# The agent is sent back only once.
case $payload in *'"stopHookActive":true'*) exit 0 ;; esac
exit 2
