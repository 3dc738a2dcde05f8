import { DONE, MISSING, type Batch } from "../leased/driver.js";
import { FOREIGN, type Operation, type Result } from "../store.js";
import { encodeName, memberOf, RESERVED } from "./keys.js";
import { PRELUDE } from "./prelude.js";

/**
 * One batch. It answers [counter, base, outcome...], or false for a batch that comes too late. An outcome is 1 or 0 for
 * done or missing, `true` for an append that found Redis full, and otherwise what is ahead in each of its queues.
 */
export const COMMIT = `${PRELUDE}
local anchor, number, seen, operations = input[1], input[2], input[3], input[4]
local counter, base, applied = tonumber(marker[3]), marker[4], call('HGET', MARKER, 'batch:' .. anchor)
if not applied or tonumber(applied) >= tonumber(number) or counter < seen then return 'false' end
local probe = redis.pcall('HSET', MARKER, 'batch:' .. anchor, number)
local full = type(probe) == 'table' and string.find(probe.err, 'OOM', 1, true) ~= nil
if type(probe) == 'table' then
  writeEvenIfFull()
  call('HSET', MARKER, 'batch:' .. anchor, number)
end

-- Whatever can wait is gathered, and written by one command at the end.
local scored, records, removed, tails, disturbed = {}, {}, {}, {}, false
local anyBlocked = call('EXISTS', BLOCKED) == 1
local head = anchor .. ' ' .. base .. ' '

local function add(member, record)
  local at = #scored
  scored[at + 1], scored[at + 2], records[at + 1], records[at + 2] = '0', member, member, record
end

-- The id of the last entry; 0 if there is none; 1 if another client has the plain key.
local function enter(name)
  local last = call('ZREVRANGEBYLEX', QUEUES, '(' .. name .. '!', '[' .. name .. ' ', 'LIMIT', '0', '1')[1]
  if last and not isForeign(name) then return string.sub(last, #name + 19) end
  local key = plainKey(name)
  if call('EXISTS', key) == 0 then
    call('HSET', key, FIELD, '1')
    -- The last waiter behind a foreign key may have left earlier in this batch.
    if anyBlocked then call('SREM', BLOCKED, name) end
  elseif redis.pcall('HEXISTS', key, FIELD) ~= 1 then
    call('SADD', BLOCKED, name)
    return 1
  end
  call('PEXPIRE', key, keyLife)
  return 0
end

local function append(id, data, names)
  if full then return true end
  counter = counter + 1
  local suffix, ahead = string.format(' %016d ', counter) .. id, {}
  for i, name in ipairs(names) do
    ahead[i] = tails[name] or enter(name)
    tails[name] = id
    add(name .. suffix, head .. data)
  end
  return ahead
end

local function remove(member)
  if call('ZREM', QUEUES, member) == 0 then return 0 end
  removed[#removed + 1] = member
  return 1
end

local function mark(member, note)
  if not call('ZSCORE', QUEUES, member) then return 0 end
  call('HSET', NOTES, member, note)
  announce(member)
  disturbed = true
  return 1
end

local function copy(moving, id, data, sources, bases)
  for _, source in ipairs(sources) do
    if not (call('ZSCORE', QUEUES, source) and lives(ownerOf(call('HGET', ENTRIES, source)))) then return 0 end
  end
  for i, source in ipairs(sources) do
    local member = string.match(source, '^[^ ]* %d+ ') .. id
    if moving then
      local note = call('HGET', NOTES, source)
      evict({ source })
      if note then call('HSET', NOTES, member, note) end
      disturbed = true
    else
      call('ZADD', PINS, 0, member)
      local key = plainKey(nameOf(source))
      if redis.pcall('HEXISTS', key, FIELD) == 1 then call('PERSIST', key) end
    end
    call('ZADD', QUEUES, 0, member)
    call('HSET', ENTRIES, member, (moving and anchor or PINNED) .. ' ' .. bases[i] .. ' ' .. data)
  end
  return 1
end

local reply = { marker[3], base }
for i, op in ipairs(operations) do
  local kind = op[1]
  if kind == 'append' then reply[i + 2] = append(op[2], op[3], op[4])
  elseif kind == 'remove' then reply[i + 2] = remove(op[2])
  elseif kind == 'mark' then reply[i + 2] = mark(op[2], op[3])
  else reply[i + 2] = copy(kind == 'move', op[2], op[3], op[4], op[5]) end
end

local owners = bulk('HMGET', ENTRIES, removed)
erase(removed)
if #scored > 0 then
  call('HSET', MARKER, 'counter', string.format('%d', counter))
  bulk('ZADD', QUEUES, scored)
  bulk('HSET', ENTRIES, records)
end
local emptied = {}
for i, member in ipairs(removed) do
  local name, owner = nameOf(member), ownerOf(owners[i])
  if emptied[name] == nil then emptied[name] = not tails[name] and vacate(name) end
  local another = owner ~= anchor and owner ~= PINNED
  if another or not emptied[name] then announce(member) end
  disturbed = disturbed or another
end
if disturbed then disturb() end
return finish(reply)
`;

type Outcome = 0 | 1 | true | (string | 0 | 1)[];
type Reply = false | [counter: string, base: string, ...outcomes: Outcome[]];

const FULL: Result = { kind: "refused", message: "Redis has reached its maxmemory; raise it, or free some memory" };

export async function commit(batch: Batch, prefix: string, run: (input: unknown) => Promise<Reply>): Promise<Result[]> {
  const refusals = batch.operations.map((operation) => refusal(operation, prefix));
  const sent = batch.operations.filter((_, index) => !refusals[index]);
  const reply = await run([batch.anchor, String(batch.number), batch.seen, sent.map(encode)]);
  if (!reply) throw new Error("the batch was turned away: its anchor has ended, or the store has lost data");

  const base = BigInt(reply[1]);
  let place = Number(reply[0]);
  let next = 2;
  return refusals.map((message): Result => {
    if (message) return { kind: "refused", message };
    const outcome = reply[next++] as Outcome;
    if (outcome === true) return FULL;
    if (typeof outcome === "number") return outcome ? DONE : MISSING;
    place++;
    const placements = outcome.map((ahead) => ({
      place,
      previous: ahead === 0 ? null : ahead === 1 ? undefined : ahead,
    }));
    return { kind: "placed", fence: base + BigInt(place), placements };
  });
}

function refusal(operation: Operation, prefix: string): string | undefined {
  if ("entry" in operation && operation.entry.id.startsWith(FOREIGN)) return "the key belongs to another Redis client";
  if (operation.kind === "append" && RESERVED.startsWith(prefix.slice(0, RESERVED.length))) {
    if (operation.names.some((name) => (prefix + name).startsWith(RESERVED))) {
      return `keys that start with ${RESERVED} are Tenure's own; choose another name`;
    }
  }
  return undefined;
}

/** Lua's JSON parser would fail the whole batch for a lone surrogate. */
function encode(operation: Operation): unknown[] {
  switch (operation.kind) {
    case "append":
      return ["append", operation.id, operation.data.toWellFormed(), operation.names.map(encodeName)];
    case "remove":
      return ["remove", memberOf(operation.entry)];
    case "mark":
      return ["mark", memberOf(operation.entry), operation.note.toWellFormed()];
    case "move":
    case "pin": {
      const { kind, id, data, from, fence } = operation;
      return [
        kind,
        id,
        data.toWellFormed(),
        from.map(memberOf),
        from.map(({ place }) => String(fence - BigInt(place))),
      ];
    }
  }
}
