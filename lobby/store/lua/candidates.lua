-- The part of seek.lua that says whom to try, and how far apart two ratings may be.

-- It starts at 50, and is 300 after 10 s and 850 after 20 s. From 25 s on, anybody will do.
local function window(waited)
  local seconds = math.floor(math.max(0, waited) / 1000)
  return seconds >= 25 and math.huge or 50 + 10 * seconds + 1.5 * seconds * seconds
end

-- The seeks to try, the best first, as {id, gap}.
local function candidates(queue, rating)
  local found = {}
  local function add(...)
    local range = redis.call('ZRANGE', queue, ...)
    for i = 1, #range, 2 do
      found[#found + 1] = {id = range[i], gap = rating and math.abs(range[i + 1] - rating) or 0}
    end
  end
  if rating then
    add(rating, '+inf', 'BYSCORE', 'LIMIT', 0, 16, 'WITHSCORES')
    add('(' .. rating, '-inf', 'BYSCORE', 'REV', 'LIMIT', 0, 16, 'WITHSCORES')
    table.sort(found, function(one, other) return one.gap < other.gap end)
  else
    add(0, 31, 'WITHSCORES')
  end
  return found
end
