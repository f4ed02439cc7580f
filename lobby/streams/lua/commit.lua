-- Commits one command. KEYS, ARGV and the answer are those of append.lua.
return append(KEYS, ARGV)
