// All that an engine needs, bundled apart from the page so that a worker can be given its text.
import init, { CoreSession, initSync } from "../../build/core/neuroline.js";
import { isProblem } from "../problem.ts";

export type Method = Exclude<keyof CoreSession, "free" | symbol>;
export type Request = WebAssembly.Module | { method: Method; args: unknown[] };
export type Answer = { value: unknown } | { refused: unknown } | { broken: string };

export { CoreSession, init };

const TIME_BOXED: Method[] = ["frame", "advanceTrial"];

export function invoke(session: CoreSession, method: Method, args: unknown[]): unknown {
  return Reflect.apply(session[method], session, args);
}

/** In a worker: it is sent the compiled core, and then answers calls in order. */
export function serve(): void {
  let session: CoreSession;
  function answer(request: Request): Answer {
    try {
      if ("method" in request) return { value: invoke(session, request.method, request.args) };
      initSync({ module: request });
      session = new CoreSession();
      return { value: undefined };
    } catch (thrown) {
      return isProblem(thrown) ? { refused: thrown } : { broken: String(thrown) };
    }
  }
  addEventListener("message", ({ data: request }: MessageEvent<Request>) => {
    // Any other call may take long, so the page is told that it was heard.
    if ("method" in request && !TIME_BOXED.includes(request.method)) postMessage("working");
    postMessage(answer(request));
  });
  addEventListener("messageerror", () => postMessage({ broken: "A message could not be read." }));
}
