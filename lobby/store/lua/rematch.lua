-- Commits the agreement to a rematch and opens its room as one step. The two rooms share a slot.
-- KEYS: the old room's five, then the new room's
-- ARGV: how many arguments the old room has, those, then the new room's
local last = 1 + tonumber(ARGV[1])
if append(KEYS, {unpack(ARGV, 2, last)}) == 0 then
  return 0
end
append({unpack(KEYS, 6)}, {unpack(ARGV, last + 1)})
return 1
