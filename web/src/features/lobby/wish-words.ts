// The words for being told of others' games, in English.

export const words = {
  title: "Tell me when somebody wants to play",
  chosen: (games: string) => `You are told when somebody wants to play: ${games}`,
  terms: "At most once in ten minutes, and not while you play.",
  wants: (name: string) => `${name} wants to play`,
  begun: (name: string) => `${name} has begun a game`,
};
