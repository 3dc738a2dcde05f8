import { CHUNK } from "../leased/coalesce.js";
import { LAYOUT } from "../leased/driver.js";
import { COMMIT } from "./commit.js";
import { KEYS, PRELUDE } from "./prelude.js";

/** Each answers in JSON, in which Lua writes an empty list as `{}`. An anchor lives while it has a batch number. */
export const SCRIPTS = {
  commit: COMMIT,

  survey: `${KEYS}
local surplus = call('ZCARD', QUEUES) - call('HLEN', ENTRIES)
return cjson.encode({ call('HGETALL', MARKER), call('HGETALL', ANCHORS), surplus })
`,

  replaceMarker: `${KEYS}
if (call('HGET', MARKER, 'state') or '') ~= input.expected then return 'false' end
writeEvenIfFull()
call('HSET', MARKER, 'layout', ${LAYOUT}, 'state', input.marker, 'gate', input.gate, 'base', input.base, 'longest', input.longestMs)
if input.restartAt then
  local time, counter = call('TIME'), tonumber(call('HGET', MARKER, 'counter') or 0)
  call('HSET', MARKER, 'counter', string.format('%d', math.max(counter, input.restartAt, time[1] * 1000000 + time[2])))
  for _, anchor in ipairs(call('HKEYS', ANCHORS)) do
    call('HSET', ANCHORS, anchor, DEAD)
    call('HDEL', MARKER, 'batch:' .. anchor)
  end
end
return 'true'
`,

  createAnchor: `${PRELUDE}
writeEvenIfFull()
call('HSET', ANCHORS, input.anchor, input.timeoutMs .. ' 0')
call('HSET', MARKER, 'batch:' .. input.anchor, 0)
return 'true'
`,

  beat: `${PRELUDE}
local timeout, beats = string.match(call('HGET', ANCHORS, input) or '', '^(%S+) (%d+)$')
if not beats then return 'false' end
writeEvenIfFull()
call('HSET', ANCHORS, input, timeout .. ' ' .. (beats + 1))
return 'true'
`,

  condemn: `${PRELUDE}
local beats = string.match(call('HGET', ANCHORS, input.anchor) or DEAD, '%S+$')
if input.beats and tonumber(beats) ~= input.beats then return 'false' end
call('HDEL', MARKER, 'batch:' .. input.anchor)
call('HSET', ANCHORS, input.anchor, DEAD)
return 'true'
`,

  // One step of a scan for entries whose anchors are dead, or that were half deleted by hand.
  tidy: `${PRELUDE}
local scan = call(input.queues and 'ZSCAN' or 'HSCAN', input.queues and QUEUES or ENTRIES, input.cursor, 'COUNT', ${CHUNK})
local members, stale, alive, byHand = {}, {}, {}, false
for i = 1, #scan[2], 2 do members[#members + 1] = scan[2][i] end
local records, scores = bulk('HMGET', ENTRIES, members), bulk('ZMSCORE', QUEUES, members)
for i, member in ipairs(members) do
  local owner = scores[i] and ownerOf(records[i])
  if owner and alive[owner] == nil then alive[owner] = lives(owner) end
  if not (owner and alive[owner]) then stale[#stale + 1] = member end
  byHand = byHand or not owner
end
evict(stale)
for _, member in ipairs(stale) do vacate(nameOf(member)) end
if byHand then disturb() end
return finish(scan[1], byHand)
`,

  forgetAnchor: `${PRELUDE}
return cjson.encode(call('HDEL', ANCHORS, input))
`,

  // One step of a pass over all names. It answers with the last name, or false at the end.
  renewKeys: `${PRELUDE}
writeEvenIfFull()
local names = namesFrom(input == '' and '-' or '[' .. input .. '!', '+', ${CHUNK})
for _, name in ipairs(names) do
  if not isForeign(name) then renew(name, plainKey(name)) end
end
return finish(names[${CHUNK}] or false)
`,

  read: `${PRELUDE}
local queues = {}
for i, name in ipairs(input) do
  local foreign = isForeign(name)
  queues[i] = membersOf(name)
  if foreign then table.insert(queues[i], 1, name .. FOREIGN) end
end
return finish(queues)
`,

  describe: `${PRELUDE}
local scores, records, notes = bulk('ZMSCORE', QUEUES, input), bulk('HMGET', ENTRIES, input), bulk('HMGET', NOTES, input)
local details = {}
for i, member in ipairs(input) do
  local name = nameOf(member)
  if member == name .. FOREIGN then
    details[i] = isForeign(name) and { '- 0 another Redis client' }
  else
    details[i] = scores[i] and records[i] and { records[i], notes[i] or nil }
  end
end
return finish(details)
`,

  // Also puts back a plain key that was deleted, or that a step of the server's clock made expire.
  states: `${PRELUDE}
local foreign, states = {}, {}
for _, member in ipairs(input) do
  local name = nameOf(member)
  if foreign[name] == nil then foreign[name] = isForeign(name) end
end
local scores, notes = bulk('ZMSCORE', QUEUES, input), bulk('HMGET', NOTES, input)
for i, member in ipairs(input) do
  local present = scores[i] or (foreign[nameOf(member)] and member == nameOf(member) .. FOREIGN)
  states[i] = not present and 'absent' or notes[i] and 'marked' or 'present'
end
return finish(states)
`,

  disturbances: `${PRELUDE}
local count = call('HGET', MARKER, 'disturbances') or '0'
return cjson.encode(count .. ' ' .. (call('HLEN', ENTRIES) - call('ZCARD', QUEUES)))
`,

  list: `${PRELUDE}
return cjson.encode(namesFrom('[' .. input.from, '(' .. input.prefix .. '\\255', input.limit))
`,

  listPins: `${PRELUDE}
return cjson.encode(call('ZRANGE', PINS, 0, -1))
`,
};

export type ScriptName = keyof typeof SCRIPTS;
