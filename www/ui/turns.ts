// Drawing takes turns, so that much of it at once slows itself down and not the page.

/** Returns a function that queues a drawing. Each frame does at most this many of them. */
export function turnTaker(mostAFrame: number): (draw: () => void) => void {
  const waiting: (() => void)[] = [];
  function request(): void {
    const paint = (): void => {
      cancelAnimationFrame(frame);
      clearTimeout(timer);
      const due = waiting.splice(0, document.hidden ? waiting.length : mostAFrame);
      if (waiting.length > 0) request();
      for (const draw of due) draw();
    };
    const frame = requestAnimationFrame(paint);
    // A tab that has just been hidden paints no more.
    const timer = setTimeout(paint, 200);
  }
  return (draw) => {
    if (waiting.push(draw) === 1) request();
  };
}
