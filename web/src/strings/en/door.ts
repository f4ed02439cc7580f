// The door of a server for members, in English. It is fetched with the door, and is not in the index.

export const door = {
  code: "Invitation code",
  codeHint: "The code, or the whole link that you were sent",
  entrance: {
    register: "Join",
    headings: { login: "For members", register: "Join by invitation" },
    reasons: {
      login: "Log in to play and to watch.",
      register: "Choose the name that the other members will see.",
    },
    instead: { login: "New here? Join with an invitation code", register: "I have an account already" },
  },
};
