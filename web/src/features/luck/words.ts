// The words of the check of luck, in English.

export const words = {
  check: "Check the luck",
  fair: "The luck checks out",
  unfair: "The luck does NOT check out",
  sealed: "The secret matches the commitment made at the start.",
  sealedLate: "The secret matches the commitment, which this page saw only after the game.",
  unreadable: "The record of the game is damaged, so it cannot be compared with the secret.",
  limit: "Worked out in this browser. It cannot show that the server kept the secret to itself.",
};
