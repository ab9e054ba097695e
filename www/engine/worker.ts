// All that a session needs, bundled apart from the page so that a worker can be given its text.
import init, { initSync } from "../../build/core/neuroline.js";
import { isProblem } from "../problem.ts";
import { invoke, type Method, Session } from "./session.ts";

export type Request = WebAssembly.Module | { method: Method; args: unknown[] };
export type Answer = { value: unknown } | { refused: unknown } | { broken: string };

export { init, invoke, Session };

const TIME_BOXED: Method[] = ["frame", "compare"];

function answer(session: Session, request: Request): Answer {
  try {
    if ("method" in request) return { value: invoke(session, request.method, request.args) };
    initSync({ module: request });
    return { value: undefined };
  } catch (thrown) {
    return isProblem(thrown) ? { refused: thrown } : { broken: String(thrown) };
  }
}

/** In a worker: it is sent the compiled core, and then answers calls in order. */
export function serve(): void {
  const session = new Session();
  addEventListener("message", ({ data: request }: MessageEvent<Request>) => {
    // Any other call may take long, so the page is told that it was heard.
    if ("method" in request && !TIME_BOXED.includes(request.method)) postMessage("working");
    postMessage(answer(session, request));
  });
  addEventListener("messageerror", () => postMessage({ broken: "A message could not be read." }));
}
