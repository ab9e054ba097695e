// The worker: it is sent the compiled core, and then answers calls in order.
import { initSync } from "../../build/core/neuroline.js";
import { isProblem } from "./problem.ts";
import { invoke, type Method, Session } from "./session.ts";

export type Request = WebAssembly.Module | { method: Method; args: unknown[] };
export type Answer = { value: unknown } | { refused: unknown } | { broken: string };

const session = new Session();

function answer(request: Request): Answer {
  try {
    if ("method" in request) return { value: invoke(session, request.method, request.args) };
    initSync({ module: request });
    return { value: undefined };
  } catch (thrown) {
    return isProblem(thrown) ? { refused: thrown } : { broken: String(thrown) };
  }
}

addEventListener("message", (event: MessageEvent<Request>) => postMessage(answer(event.data)));
addEventListener("messageerror", () => postMessage({ broken: "A message could not be read." }));
