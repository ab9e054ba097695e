// Shows the explanation of whichever control is pointed at or focused.

const DELAY_MS = 450;
const GAP = 6;
const TELL = "tell";

/** Shows these words beside a control at once, in place of its explanation. */
export function tell(control: HTMLElement, words: string): void {
  control.dispatchEvent(new CustomEvent(TELL, { detail: words, bubbles: true }));
}

/** Listens within `app`, and returns a function that stops listening. */
export function watchHints(app: HTMLElement): () => void {
  const bubble = Object.assign(document.createElement("p"), { className: "hint" });
  let [timer, current]: [number, Element | undefined] = [0, undefined];

  function hide(): void {
    clearTimeout(timer);
    bubble.remove();
    current = undefined;
  }
  function offer(event: Event, selector: string, delay: number): void {
    const control = (event.target as Element).closest<HTMLElement>(selector) ?? undefined;
    if (control === current && delay > 0) return;
    hide();
    current = control;
    if (control) timer = window.setTimeout(() => show(control), delay);
  }
  function show(control: HTMLElement, news?: string): void {
    if (!control.isConnected) return;
    const parent = control.closest("dialog") ?? app;
    // A control's explanation is read aloud with the control itself.
    [bubble.role, bubble.ariaHidden] = news ? ["alert", null] : [null, "true"];
    bubble.textContent = news ?? control.dataset.hint ?? control.dataset.focusHint ?? "";
    parent.append(bubble);
    // All in the screen's pixels, which in a scaled slide are not the page's.
    const [outer, at] = [parent.getBoundingClientRect(), control.getBoundingClientRect()];
    const [{ width, height }, scale] = [bubble.getBoundingClientRect(), outer.width / parent.offsetWidth];
    const plot = parent.querySelector(".surface")?.getBoundingClientRect();
    const within = (left: number): number =>
      Math.max(Math.min(left, outer.right - width - GAP), outer.left + GAP);
    const centred = within(at.left + at.width / 2 - width / 2);
    const [below, above] = [at.bottom + GAP, at.top - GAP - height];
    // The first place that is in sight and leaves the plot clear.
    const beside = plot ? [within(plot.left - width - GAP), within(plot.right + GAP)] : [];
    const places = [
      [centred, below],
      [centred, above],
      ...beside.map((left) => [left, below]),
      [centred, (plot?.bottom ?? below) + GAP],
    ] as [number, number][];
    const clear = ([x, y]: [number, number]): boolean =>
      !plot || x + width <= plot.left || x >= plot.right || y + height <= plot.top || y >= plot.bottom;
    const seen = ([, y]: [number, number]): boolean =>
      y >= Math.max(outer.top, 0) && y + height <= Math.min(outer.bottom, innerHeight);
    const [left, top] = places.find((place) => clear(place) && seen(place)) ??
      places.find(clear) ?? [centred, below];
    bubble.style.left = `${(left - outer.left) / scale}px`;
    bubble.style.top = `${(top - outer.top) / scale + parent.scrollTop}px`;
  }

  const stop = new AbortController();
  const on = <Name extends keyof HTMLElementEventMap>(
    name: Name,
    listener: (event: HTMLElementEventMap[Name]) => unknown,
  ): void => app.addEventListener(name, listener, { signal: stop.signal });
  on(
    "pointerover",
    (event) => event.pointerType !== "touch" && !event.buttons && offer(event, "[data-hint]", DELAY_MS),
  );
  on(
    "focusin",
    (event) =>
      (event.target as Element).matches(":focus-visible") &&
      offer(event, "[data-hint], [data-focus-hint]", DELAY_MS),
  );
  on("click", (event) => offer(event, "[data-tap-hint]", 0));
  app.addEventListener(
    TELL,
    (event) => {
      clearTimeout(timer);
      show(event.target as HTMLElement, (event as CustomEvent<string>).detail);
    },
    { signal: stop.signal },
  );
  on("pointerleave", (event) => event.pointerType !== "touch" && hide());
  for (const name of ["pointerdown", "focusout", "keydown"] as const) on(name, hide);
  return () => {
    stop.abort();
    hide();
  };
}
