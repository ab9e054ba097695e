// Elements take turns to draw, so that twenty playing at once slow each other down and not the page.

const MOST_A_FRAME = 2;
const waiting: (() => void)[] = [];

export function atNextPaint(draw: () => void): void {
  if (waiting.push(draw) === 1) request();
}

function request(): void {
  const paint = (): void => {
    cancelAnimationFrame(frame);
    clearTimeout(timer);
    const due = waiting.splice(0, document.hidden ? waiting.length : MOST_A_FRAME);
    if (waiting.length > 0) request();
    for (const draw of due) draw();
  };
  const frame = requestAnimationFrame(paint);
  // A tab that has just been hidden paints no more.
  const timer = setTimeout(paint, 200);
}
