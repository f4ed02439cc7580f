// Stands in for the browser's permission prompt and push service, so that no test contacts a real one.

(subscription) => {
  const kept = (name) => localStorage[`stand-in.${name}`];
  const keep = (name, value) => localStorage.setItem(`stand-in.${name}`, value);

  Object.defineProperty(Notification, "permission", { get: () => kept("permission") ?? "default" });
  Notification.requestPermission = async () => {
    keep("permission", "granted");
    return "granted";
  };

  const current = async () =>
    kept("key")
      ? {
          endpoint: subscription.endpoint,
          options: { applicationServerKey: Uint8Array.from(kept("key").split(",")).buffer },
          toJSON: () => subscription,
          unsubscribe: async () => keep("key", ""),
        }
      : null;
  PushManager.prototype.getSubscription = current;
  PushManager.prototype.subscribe = ({ applicationServerKey }) => {
    keep("key", String(applicationServerKey));
    return current();
  };
};
