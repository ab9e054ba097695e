import packedBase64 from "../../build/core/wasm.js";
import { unpack } from "./lzma.ts";

let compiled: Promise<WebAssembly.Module> | undefined;

/** The core's wasm, which travels inside the script so that nothing has to be fetched. */
export function compileCore(): Promise<WebAssembly.Module> {
  compiled ??= unpack(atob(packedBase64)).then((bytes) => WebAssembly.compile(bytes));
  return compiled;
}
