import { DEAD } from "../leased/driver.js";
import { FOREIGN } from "../store.js";

/** A plain key outlives its last renewal by this many anchor timeouts. */
export const KEY_LIFE = 2;

/** Every script takes these arguments, the last one being JSON. Names are encoded, as in members. */
export const KEYS = `
local root, prefix, channel, gate = ARGV[1], ARGV[2], ARGV[3], ARGV[4]
local input = cjson.decode(ARGV[5])
local MARKER, ANCHORS, QUEUES = root .. 'marker', root .. 'anchors', root .. 'queues'
local ENTRIES, NOTES, PINS, BLOCKED = root .. 'entries', root .. 'notes', root .. 'pins', root .. 'blocked'
local DEAD = '0 ${DEAD}'
local call = redis.call

-- Redis lets a script that has written go on writing when memory is full, and a delete counts as a write.
local function writeEvenIfFull() call('HDEL', MARKER, '') end
`;

/** For scripts that run only behind an open gate, and otherwise return nil. */
export const PRELUDE = `${KEYS}
local marker = call('HMGET', MARKER, 'gate', 'longest', 'counter', 'base')
if marker[1] ~= gate then return nil end
local keyLife = string.format('%d', math.ceil(marker[2] * ${KEY_LIFE}))
local FIELD, PINNED, FOREIGN = root .. '1', '-', ' 0000000000000000 ${FOREIGN}key'

-- Calls a command on many arguments, of which unpack takes only so many. Joins the replies that are lists.
local function bulk(command, key, list)
  local all = {}
  for at = 1, #list, 2000 do
    local reply = call(command, key, unpack(list, at, math.min(at + 1999, #list)))
    if type(reply) == 'table' then for i = 1, #reply do all[at + i - 1] = reply[i] end end
  end
  return all
end

local function nameOf(member) return string.match(member, '^[^ ]*') end
local function ownerOf(record) return record and string.match(record, '^[^ ]*') end
local function membersOf(name) return call('ZRANGEBYLEX', QUEUES, '[' .. name .. ' ', '(' .. name .. '!') end
local function has(key, name) return call('ZLEXCOUNT', key, '[' .. name .. ' ', '(' .. name .. '!') > 0 end
local function lives(owner) return owner == PINNED or (owner and call('HEXISTS', MARKER, 'batch:' .. owner) == 1) end

local function plainKey(name)
  if not string.find(name, '%', 1, true) then return prefix .. name end
  return prefix .. string.gsub(name, '%%(%x%x)', function(hex) return string.char(tonumber(hex, 16)) end)
end

local news = {}
local function announce(member) news[#news + 1] = string.match(member, ' (%d+)') end
local function disturb() call('HINCRBY', MARKER, 'disturbances', 1) end
-- A lone coordinator needs no news of what it did itself.
local function finish(reply, unasked)
  if #news > 0 and (unasked or call('HLEN', ANCHORS) > 1) then call('PUBLISH', channel, table.concat(news, ' ')) end
  return cjson.encode(reply)
end

local function erase(members)
  if #members == 0 then return end
  bulk('HDEL', ENTRIES, members)
  if call('EXISTS', NOTES) == 1 then bulk('HDEL', NOTES, members) end
  if call('EXISTS', PINS) == 1 then bulk('ZREM', PINS, members) end
end

local function evict(members)
  bulk('ZREM', QUEUES, members)
  erase(members)
  for _, member in ipairs(members) do announce(member) end
end

-- A pin must hold its name even when no coordinator is left to renew the key.
local function renew(name, key)
  if has(PINS, name) then call('PERSIST', key) else call('PEXPIRE', key, keyLife) end
end

-- Whether another client has the plain key. If nobody has, and the queue needs it, takes it.
local function isForeign(name)
  local key = plainKey(name)
  if redis.pcall('HEXISTS', key, FIELD) == 1 then return false end
  local taken = call('EXISTS', key) == 1
  if not has(QUEUES, name) then return taken end
  if not taken then
    call('SREM', BLOCKED, name)
    call('HSET', key, FIELD, 1)
    renew(name, key)
  elseif call('SISMEMBER', BLOCKED, name) == 0 then
    -- The key was ours, and was deleted and taken. Whoever holds through this queue has to be told.
    evict(membersOf(name))
    disturb()
  end
  return taken
end

-- Gives up the plain key if the queue is empty. HDEL can't harm a key that is not ours.
local function vacate(name)
  if has(QUEUES, name) then return false end
  local key = plainKey(name)
  if redis.pcall('HDEL', key, FIELD) == 1 then
    call('PUBLISH', 'redisson_lock__channel:' .. (string.find(key, '{', 1, true) and key or '{' .. key .. '}'), '0')
  else
    call('SREM', BLOCKED, name)
  end
  return true
end

-- Up to limit names that have entries, between two bounds of ZRANGEBYLEX.
local function namesFrom(from, to, limit)
  local names = {}
  while #names < limit do
    local member = call('ZRANGEBYLEX', QUEUES, from, to, 'LIMIT', 0, 1)[1]
    if not member then break end
    names[#names + 1] = nameOf(member)
    from = '[' .. names[#names] .. '!'
  end
  return names
end
`;
