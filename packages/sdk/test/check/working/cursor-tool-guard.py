#!/usr/bin/env python3
import json
import sys


def answer(permission, message=""):
    print(json.dumps({"permission": permission, "user_message": message}))
    sys.exit(0)


raw = sys.stdin.read()
payload = json.loads(raw) if raw else {}
if payload["tool_name"] == "Shell" and "rm -rf" in payload["tool_input"]["command"]:
    answer("deny", "Dangerous command")
answer("allow")
