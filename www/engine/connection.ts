// The connection to an engine, which runs in a worker of its own, or on the page if the host forbids that.
import { compileCore } from "./module.ts";
import { nextTask } from "./next-task.ts";
import type { Answer, CoreSession, Method, Request } from "./worker.ts";

/** A call rejects with a `Problem` if it is refused, and with an `Error` if the engine is lost. */
export interface Engine {
  readonly onPage: boolean;
  call<M extends Method>(method: M, ...args: Parameters<CoreSession[M]>): Promise<ReturnType<CoreSession[M]>>;
  close(): void;
}

/** A worker that has been killed says nothing, so only its silence gives it away. In seconds. */
const PATIENCE = { brief: 4, long: 60 };
/** It doubles with each silence, in case the machine is only slow. */
let slowness = 1;
/** A host that forbids workers is asked once, since each refusal is logged and may be reported. */
let workersForbidden = false;

/** Rejects if the page forbids wasm, or the browser is too old for it. */
export async function connect(): Promise<Engine> {
  const module = compileCore();
  if (workersForbidden) return onPage(await module);
  return inWorker(module).catch(async () => {
    const compiled = await module;
    workersForbidden = true;
    return onPage(compiled);
  });
}

/** The worker starts while the module is still being unpacked. */
async function inWorker(module: Promise<WebAssembly.Module>): Promise<Engine> {
  // A classic worker from a blob is the one kind that starts on file:// and in sandboxes.
  const url = URL.createObjectURL(new Blob([`(${neurolineEngine})().serve()`], { type: "text/javascript" }));
  let worker: Worker | undefined;
  const waiting: ((answer: Answer) => void)[] = [];
  let patience = 0;

  function close(): void {
    worker?.terminate();
    worker = undefined;
    for (const settle of waiting.splice(0)) settle({ broken: "The worker has stopped." });
  }
  function send<T>(request: Request, seconds: number): Promise<T> {
    return new Promise((resolve, reject) => {
      if (!worker) return reject(new Error("The worker has stopped."));
      worker.postMessage(request);
      patience = seconds * slowness;
      // Counted in ticks, so that a blocked page or a sleeping laptop is not taken for silence.
      const timer = setInterval(() => {
        if (--patience > 0) return;
        slowness = Math.min(2 * slowness, 8);
        close();
      }, 1000);
      waiting.push((answer) => {
        clearInterval(timer);
        if ("value" in answer) resolve(answer.value as T);
        else reject("refused" in answer ? answer.refused : new Error(answer.broken));
      });
    });
  }

  try {
    worker = new Worker(url);
    worker.onmessage = ({ data }: MessageEvent<Answer | "working">) => {
      if (data === "working") patience = PATIENCE.long * slowness;
      else waiting.shift()?.(data);
    };
    worker.onerror = (event) => {
      event.preventDefault();
      close();
    };
    await send(await module, PATIENCE.long);
  } catch (error) {
    close();
    throw error;
  } finally {
    URL.revokeObjectURL(url);
  }
  return { onPage: false, call: (method, ...args) => send({ method, args }, PATIENCE.brief), close };
}

let shared: Promise<ReturnType<typeof neurolineEngine>> | undefined;

async function onPage(module: WebAssembly.Module): Promise<Engine> {
  shared ??= Promise.resolve(neurolineEngine()).then(async (engine) => {
    await engine.init({ module_or_path: module });
    return engine;
  });
  const { CoreSession, invoke } = await shared;
  const session = new CoreSession();
  return {
    onPage: true,
    async call(method, ...args) {
      // A task of its own, so that many elements never add up to one long one.
      await nextTask();
      return invoke(session, method, args) as never;
    },
    close() {
      try {
        session.free();
      } catch {
        // A run that has panicked cannot be freed, and must not stop the next from opening.
      }
    },
  };
}
