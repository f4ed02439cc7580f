// A reverse proxy that ends TLS and names the site only in X-Forwarded-Host: PORT TARGET KEY CERTIFICATE.

import { readFileSync } from "node:fs";
import { createRequire } from "node:module";

const { createProxyServer } = createRequire(new URL("../../web/", import.meta.url))("http-proxy-3");
const [port, target, key, certificate] = process.argv.slice(2);

createProxyServer({
  target,
  ws: true,
  changeOrigin: true,
  headers: { "X-Forwarded-Host": `127.0.0.1:${port}`, "X-Forwarded-Proto": "https" },
  ssl: { key: readFileSync(key), cert: readFileSync(certificate) },
})
  .on("error", (error) => console.error(error))
  .listen(Number(port), "127.0.0.1");
