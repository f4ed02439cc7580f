// The words of the Share button, in English.

export const words = {
  share: "Share",
  link: "The link",
  forAll: "Anybody can open this link.",
  forMembers: "Only members can open this link.",
};
