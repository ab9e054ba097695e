// The page's state, bundled for Node. It needs no DOM.
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const resolveDir = fileURLToPath(new URL("../../www", import.meta.url));
const contents = `
  export { createPlayground } from "./state/playground.ts";
  export * as playback from "./state/playback.ts";
  export { CommandQueue } from "./state/queue.ts";
  export { curveOf } from "./state/curve.ts";
  export { pinOf } from "./state/pin.ts";
  export { linkIn } from "./state/link.ts";
  export { layOut, linksOf } from "./network/arrange.ts";
  export { LANGUAGES } from "./locales/index.ts";
  export { numberText } from "./steps/terms.ts";
  export { workingOf } from "./steps/working.ts";
  export { Pool } from "./engine/pool.ts";
  export { compileCore } from "./engine/module.ts";
  export { CoreSession, init, invoke } from "./engine/worker.ts";`;
const { outputFiles } = await build({
  stdin: { contents, resolveDir },
  bundle: true,
  format: "esm",
  write: false,
});

export const source = await import(
  `data:text/javascript;base64,${Buffer.from(outputFiles[0].contents).toString("base64")}`
);
