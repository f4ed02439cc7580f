// The words of the door of a server for members, in English.

export const words = {
  code: "Invitation code",
  codeHint: "The code, or the whole link that you were sent",
  loginForm: {
    register: "Join",
    headings: { login: "For members", register: "Join by invitation" },
    reasons: {
      login: "Log in to play and to watch.",
      register: "Choose the name that the other members will see.",
    },
    instead: { login: "New here? Join with an invitation code", register: "I have an account already" },
  },
};
