// Loaded before Neuroline, to count what its engine does. With `data-path="page"` it refuses workers.
{
  const spy = { workers: new Set(), started: 0, answers: 0, calls: 0, errors: [] };
  const refuses = document.currentScript.dataset.path === "page";
  window.spy = spy;
  window.Worker = class extends Worker {
    constructor(url) {
      if (refuses) throw new DOMException("No workers here.", "SecurityError");
      super(url);
      spy.started++;
      spy.workers.add(this);
      this.addEventListener("message", () => spy.answers++);
    }
    postMessage(message) {
      spy.calls++;
      super.postMessage(message);
    }
    terminate() {
      spy.workers.delete(this);
      super.terminate();
    }
    /** As when the system ends it: the page is not told. */
    kill() {
      super.terminate();
    }
  };
  // Without a worker, each call to the engine takes a channel.
  window.MessageChannel = class extends MessageChannel {
    constructor() {
      super();
      spy.calls++;
    }
  };
  addEventListener("error", (event) => spy.errors.push(event.message));
  addEventListener("unhandledrejection", (event) => spy.errors.push(String(event.reason)));
}
