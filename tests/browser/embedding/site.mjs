// A course's website on loopback, with dist/ in /neuroline/ and the test's scripts in /scripts/.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";

const HTML = { "content-type": "text/html; charset=utf-8" };
const SCRIPT = { "content-type": "text/javascript" };
const file = (path) => readFileSync(new URL(path, import.meta.url));

export async function startSite() {
  const files = new Map([
    ["/neuroline/", [file("../../../dist/index.html"), HTML]],
    ["/neuroline/neuroline.js", [file("../../../dist/neuroline.js"), SCRIPT]],
    ...["spy", "probe", "collect"].map((name) => [
      `/scripts/${name}.js`,
      [file(`scripts/${name}.js`), SCRIPT],
    ]),
  ]);
  const requests = [];
  const server = createServer(({ url }, response) => {
    if (url === "/favicon.ico") return response.writeHead(204).end();
    requests.push(url);
    const [body, headers] = files.get(url) ?? [];
    response.writeHead(body === undefined ? 404 : 200, headers).end(body);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const origin = `http://127.0.0.1:${server.address().port}`;
  return {
    origin,
    requests,
    playground: `${origin}/neuroline/`,
    script: `${origin}/neuroline/neuroline.js`,
    /** Returns its address. */
    put(path, body, headers = {}) {
      files.set(path, [body, { ...(path.endsWith(".js") ? SCRIPT : HTML), ...headers }]);
      return origin + path;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}
