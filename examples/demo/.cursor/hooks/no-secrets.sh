#!/bin/sh
# A Cursor guard: it gets the file's content before the model does, and answers with a permission.
if grep -q '"content":".*API_KEY='; then
  echo '{"permission": "deny", "user_message": "That file holds a secret."}'
else
  echo '{"permission": "allow"}'
fi
