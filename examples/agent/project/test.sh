#!/bin/sh
# The pause stands in for a real suite, and is long enough for the status line to show.
sleep 0.5
port=$(node -p 'require("./config.json").port')
grep -q "port $port" README.md || { echo "README.md does not name port $port"; exit 1; }
