// `npm start`: builds the page and serves it to this machine alone.
import { join } from "node:path";
import { root, run } from "./shell.mjs";

run(process.execPath, [join(root, "tools", "build.mjs")]);
const { context } = await import("esbuild");
const server = await context({});
const port = process.env.PORT ? { port: Number(process.env.PORT) } : {};
const served = await server.serve({ host: "127.0.0.1", servedir: join(root, "dist"), ...port });
console.log(`\nNeuroline is at http://127.0.0.1:${served.port}/ (Ctrl+C stops it)`);
