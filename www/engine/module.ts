import gzippedBase64 from "../../build/core/wasm.js";

let compiled: Promise<WebAssembly.Module> | undefined;

async function compile(): Promise<WebAssembly.Module> {
  const text = atob(gzippedBase64);
  const gzipped = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) gzipped[i] = text.charCodeAt(i);
  const unzipped = new Blob([gzipped]).stream().pipeThrough(new DecompressionStream("gzip"));
  return WebAssembly.compile(await new Response(unzipped).arrayBuffer());
}

/** The core's wasm, which travels inside the script so that nothing has to be fetched. */
export function compileCore(): Promise<WebAssembly.Module> {
  compiled ??= compile();
  return compiled;
}
