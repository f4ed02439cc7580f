// Runs before the page's own scripts, and keeps its errors: WebKit's driver gives no access to the console.
{
  const keep = (error) => {
    sessionStorage.errors = JSON.stringify([...JSON.parse(sessionStorage.errors ?? "[]"), String(error)]);
  };
  const log = console.error;
  console.error = (...parts) => {
    keep(parts.join(" "));
    log(...parts);
  };
  const hear = ({ message, target }) => {
    // This one only says that a size is told a frame later, as when the board has made room for the seats.
    if (!message?.startsWith("ResizeObserver loop")) keep(message ?? `not loaded: ${target.outerHTML}`);
  };
  addEventListener("error", hear, true);
  addEventListener("unhandledrejection", ({ reason }) => keep(`${reason}\n${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => keep(`${event.violatedDirective}: ${event.blockedURI}`));
}
