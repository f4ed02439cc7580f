// The words of the embeds, in English.

export const words = {
  forMembers: "This is for members only.",
  notBegun: "The game has not begun.",
};
