// What an embed says, in English. It is fetched with the embeds, and is not in the index.

export const embed = {
  forMembers: "This is for members only.",
  notBegun: "The game has not begun.",
};
