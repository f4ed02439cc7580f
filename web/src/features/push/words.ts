// The words for push messages, in English. The service worker has them too.

export const words = {
  title: "Notifications on this device",
  what: "For your turn, an invitation, an offer, a game that begins or ends, and time running low, while you are away from this page.",
  offer: "Get a notification when a game needs you? You can change this under the bell.",
  accept: "Notify me",
  decline: "No, thanks",
  obstacles: {
    insecure:
      "Browsers allow notifications only from an https:// address, so look in from time to time. Whoever runs this server can set up HTTPS.",
    install:
      "To get notifications on an iPhone or iPad, tap Share, then Add to Home Screen, and open this site from there. Register first, so that you can log in there and find your games.",
    unsupported: "This browser, or its private window, cannot get notifications.",
    blocked: "Notifications are blocked for this site. Allow them in the browser’s settings for it.",
  },
  notAllowed: "The browser was not given permission. Try again, and choose Allow.",
  notSent: "This server sends no notifications.",
  failed: "The browser could not reach its notification service. It may be turned off in its settings.",
  messages: {
    turn: "Your turn",
    invited: "You are challenged to a game",
    started: "Your game has begun",
    hurry: "Your time is running low",
    seeking: "Somebody wants to play",
  },
  offers: {
    draw: "You are offered a draw",
    takeback: "You are asked for a takeback",
    rematch: "You are offered a rematch",
    concede: "Your opponent offers to concede a game",
    pause: "You are asked for a pause",
    resume: "You are asked to play on",
  },
  outcomes: {
    won: "You have won",
    lost: "You have lost",
    drawn: "Your game is drawn",
    aborted: "Your game is aborted",
    refused: "Your challenge is declined",
  },
  startedOnTurn: "Your game has begun, and it is your turn",
  moveBy: (time: string) => `Move by ${time}`,
};
