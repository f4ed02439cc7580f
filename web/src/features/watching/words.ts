// The words of the live games and the TV, in English.

export const words = {
  tv: "TV",
  copyEmbed: "Copy the TV’s embed code",
  nobody: "Nobody is playing just now. Games appear here as soon as they start.",
};
