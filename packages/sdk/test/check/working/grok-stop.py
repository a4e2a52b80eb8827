#!/usr/bin/env python3
import json
import sys

event = json.loads(sys.stdin.read())
if event.get("reason") == "end_turn" and not event.get("stopHookActive"):
    result = {}
    result["decision"] = "block"
    result["reason"] = "The build must pass"
    json.dump(result, sys.stdout)
