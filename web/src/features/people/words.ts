// The words for finding and challenging people, in English.

export const words = {
  title: "People",
  online: "Online",
  search: "Find by name",
  noneFound: (text: string) => `Nobody’s name begins with “${text}”.`,
  alone: "Nobody else is here just now.",
  hint: "Choose a name to follow or block that player.",
  following: "Following",
  followed: "You follow them",
  blocked: "Blocked",
  states: { free: "Free to play", playing: "Playing", offline: "Offline" },
  watch: "Watch the game",
  challenge: "Challenge",
  profile: "Profile",
  report: "Report to the moderators",
  isGuest: "A guest",
  members: {
    title: "Members",
    all: "All members",
    none: "Nobody has an account yet.",
    orders: { name: "By name", newest: "Newest first" },
    since: (date: string) => `Joined on ${date}`,
    byCode: (code: string) => `invitation ${code}`,
    madeBy: (name: string) => `added by ${name}`,
    unclaimed: "not taken over",
  },
};
