// The words for logging in and for my account, in English.

export const words = {
  loginAnyway: "Log in anyway",
  register: "Register",
  logout: "Log out",
  headings: { login: "Welcome back", register: "Make an account" },
  reasons: {
    login: "Your games and ratings follow you to any device.",
    register: "Play rated games, and keep those you have played as a guest.",
  },
  instead: { login: "New here? Make an account", register: "I have an account already" },
  name: "Name",
  nameHint: "2 to 20 letters, digits, _, - or apostrophes",
  password: "Password",
  passwordHint: "At least 8 characters. There is no e-mail, so only the server’s operator can reset it.",
  loggedInAs: (name: string) => `You are logged in as ${name}`,
  profile: "Your profile",
  newPassword: {
    title: "Change the password",
    effect: "Your other devices will be logged out. This one stays logged in.",
    current: "Current password",
    fresh: "New password",
    again: "New password again",
    differ: "The two new passwords differ.",
    change: "Change it",
    done: "The password is changed, and your other devices are logged out.",
    unsure: "No answer came. Try again: if your current password is then refused, the new one holds already.",
  },
};
