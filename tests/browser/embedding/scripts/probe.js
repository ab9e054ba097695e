// Plays the page's first element to its end, and tells the top page what it saw. It runs inside the
// page, so that both browsers and every kind of frame are tested in the same way.
{
  async function probe() {
    const element = document.querySelector("neuroline-playground");
    const part = (name) => element.shadowRoot.querySelector(`[part=${name}]`);
    const refusal = await element.ready.catch((error) => error);
    const frame = () => new Promise(requestAnimationFrame);
    await frame();
    if (refusal) return { refused: part("message").textContent };

    const done = new Promise((resolve) => element.addEventListener("neuroline-done", resolve));
    part("play").click();
    await done;
    const weights = JSON.stringify(await element.weights());
    await frame();
    const canvas = part("plot").querySelector("canvas");
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const { width, height } = part("plot").getBoundingClientRect();
    return {
      weights,
      path: window.spy.answers > 0 ? "worker" : "page",
      drawn: new Set(new Uint32Array(data.buffer)).size > 50,
      styled: width >= 260 && Math.abs(width - height) < 1,
      errors: window.spy.errors,
    };
  }
  addEventListener("load", async () => {
    window.top.postMessage({ outcome: await probe().catch((error) => String(error)) }, "*");
  });
}
