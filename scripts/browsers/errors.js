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
  addEventListener("error", ({ message, target }) => keep(message ?? `not loaded: ${target.outerHTML}`), true);
  addEventListener("unhandledrejection", ({ reason }) => keep(`${reason}\n${reason?.stack}`));
  addEventListener("securitypolicyviolation", (event) => keep(`${event.violatedDirective}: ${event.blockedURI}`));
}
