-- The part that claim.lua and pair.lua share: what keeps a player from a new game, if anything does.
-- `field` is that of their booking which must be before `since`, or "" if nothing keeps them.
local function obstacle(booking, field, since)
  if field ~= '' then
    local found = redis.call('HMGET', booking, field, 'room', 'claim')
    if found[1] and tonumber(found[1]) >= tonumber(since) then
      return {found[2], found[1]}
    end
    return found[3] and {}
  end
end

