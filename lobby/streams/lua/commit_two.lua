-- Commits to one stream and opens another, such as a rematch, as one step. The two share a slot.
-- KEYS: the old stream's six, then the new stream's
-- ARGV: how many arguments the old stream has, those, then the new stream's
local last = 1 + tonumber(ARGV[1])
if append(KEYS, {unpack(ARGV, 2, last)}) == 0 then
  return 0
end
append({unpack(KEYS, 7)}, {unpack(ARGV, last + 1)})
return 1
