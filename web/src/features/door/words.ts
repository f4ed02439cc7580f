// The words of the door of a server for members, in English.

export const words = {
  code: "Invitation code",
  codeHint: "The code, or the whole link that you were sent",
  welcome: {
    title: "Your account",
    greeting: (name: string) => `Welcome, ${name}`,
    choose: "This account was made for you. Choose a password, and it is yours.",
    instead: (name: string) => `This browser is logged in as ${name}. Going on changes that.`,
    enter: "Take the account",
    unsure: "No answer came. Try again with the same password.",
    spent:
      "This link has been used or replaced. Log in with your password, or ask a moderator for a new link.",
    cut: "This link is incomplete. Open the whole of it, or ask a moderator for a new one.",
    login: "I have a password already",
  },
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
