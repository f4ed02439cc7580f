// The words of a chat, in English.

export const words = {
  chat: {
    title: "Chat",
    mute: "Mute",
    unmute: "Show the chat",
    write: "Write a message",
    send: "Send",
  },
};
