// Where a session runs: in a worker of its own, or on the page if the host forbids that.
import { compileCore } from "./module.ts";
import type { Method, Session } from "./session.ts";
import type { Answer, Request } from "./worker.ts";

/** A call rejects with a `Problem` if it is refused, and with an `Error` if the engine is lost. */
export interface Host {
  readonly onPage: boolean;
  call<M extends Method>(method: M, ...args: Parameters<Session[M]>): Promise<ReturnType<Session[M]>>;
  close(): void;
}

/** A worker that has been killed says nothing, so only its silence gives it away. */
const PATIENCE = { frame: 4000, other: 30_000 };

/** Rejects if the page forbids wasm, or the browser is too old for it. */
export async function connect(): Promise<Host> {
  const module = await compileCore();
  return inWorker(module).catch(() => onPage(module));
}

async function inWorker(module: WebAssembly.Module): Promise<Host> {
  // A classic worker from a blob is the one kind that starts on file:// and in sandboxes.
  const url = URL.createObjectURL(new Blob([`(${neurolineEngine})().serve()`], { type: "text/javascript" }));
  let worker: Worker | undefined;
  const waiting: ((answer: Answer) => void)[] = [];

  function close(): void {
    worker?.terminate();
    worker = undefined;
    for (const settle of waiting.splice(0)) settle({ broken: "The worker has stopped." });
  }
  function send<T>(request: Request, patience: number): Promise<T> {
    return new Promise((resolve, reject) => {
      if (!worker) return reject(new Error("The worker has stopped."));
      worker.postMessage(request);
      const timer = setTimeout(close, patience);
      waiting.push((answer) => {
        clearTimeout(timer);
        if ("value" in answer) resolve(answer.value as T);
        else reject("refused" in answer ? answer.refused : new Error(answer.broken));
      });
    });
  }

  try {
    worker = new Worker(url);
    worker.onmessage = (event: MessageEvent<Answer>) => waiting.shift()?.(event.data);
    worker.onerror = (event) => {
      event.preventDefault();
      close();
    };
    await send(module, PATIENCE.other);
  } catch (error) {
    close();
    throw error;
  } finally {
    URL.revokeObjectURL(url);
  }
  return {
    onPage: false,
    call: (method, ...args) => send({ method, args }, method === "frame" ? PATIENCE.frame : PATIENCE.other),
    close,
  };
}

let shared: Promise<ReturnType<typeof neurolineEngine>> | undefined;

async function onPage(module: WebAssembly.Module): Promise<Host> {
  shared ??= Promise.resolve(neurolineEngine()).then(async (engine) => {
    await engine.init({ module_or_path: module });
    return engine;
  });
  const { Session, invoke } = await shared;
  const session = new Session();
  return {
    onPage: true,
    async call(method, ...args) {
      // A task of its own, so that many elements never add up to one long one.
      await new Promise((resume) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resume(port1.close());
        port2.postMessage(0);
      });
      return invoke(session, method, args) as never;
    },
    close: () => session.close(),
  };
}
