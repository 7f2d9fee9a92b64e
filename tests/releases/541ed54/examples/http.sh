api=http://127.0.0.1:8374/api/tables
made=$(curl -s $api --json '{"game": "pifrog", "options": {"setup": "forward"},
  "seats": [{"kind": "here", "name": "Ada"}, {"kind": "bot", "bot": "level1"}]}')
table=$api/$(echo "$made" | jq -r .id)
login="Authorization: Bearer $(echo "$made" | jq -r .token)"
curl -s $table -H "$login" | jq .legal_actions
curl -s $table/actions -H "$login" --json '{"action": "d1-d2", "version": 0, "request_id": "first"}'
