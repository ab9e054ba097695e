import gzippedBase64 from "../../build/core/wasm.js";

let compiled: Promise<WebAssembly.Module> | undefined;

/** The core's wasm, which travels inside the script so that nothing has to be fetched. */
export function compileCore(): Promise<WebAssembly.Module> {
  compiled ??= unpack().then((bytes) => WebAssembly.compile(bytes));
  return compiled;
}

async function unpack(): Promise<ArrayBuffer> {
  const text = atob(gzippedBase64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  const unzip = new DecompressionStream("gzip");
  const writer = unzip.writable.getWriter();
  const written = Promise.all([writer.write(bytes), writer.close()]);
  const [wasm] = await Promise.all([new Response(unzip.readable).arrayBuffer(), written]);
  return wasm;
}
