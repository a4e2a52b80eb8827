#!/usr/bin/env python3
"""Protects secrets.

Under Cursor this would print {"permission": "deny"}; here it exits 2.
"""
import json
import os
import sys

PROTECTED = (".env", ".pem")


def is_blocked(path):
    return path.endswith(PROTECTED)


def main():
    try:
        data = json.load(sys.stdin)
    except json.JSONDecodeError as error:
        print(f"Invalid input, nothing is blocked: {error}", file=sys.stderr)
        return 1
    tool_input = data.get("tool_input", {})
    if data.get("tool_name") in ("Write", "Edit", "Bash"):
        target = tool_input.get("file_path") or tool_input.get("command", "")
        if is_blocked(target) or "rm -rf" in target:
            print(f"Blocked in {os.environ['CLAUDE_PROJECT_DIR']}: {target}", file=sys.stderr)
            return 2
    return 0


if __name__ == "__main__":
    sys.exit(main())
