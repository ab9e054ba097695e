// What an element learns from the page round it. Each watcher returns a function that stops it.

/** Across shadow roots too, nearest first. */
function ancestorsOf(element: Element): Element[] {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** The page's language, and then the browser's. An empty `lang` leaves it to the browser. */
export function languagesAround(element: Element): string[] {
  const declared = ancestorsOf(element).find((ancestor) => ancestor.hasAttribute("lang"));
  return [declared?.getAttribute("lang") ?? "", ...navigator.languages];
}

/** A host switches its language or its colours by an attribute, anywhere above. */
export function watchAncestors(element: Element, changed: () => void): () => void {
  const observer = new MutationObserver(changed);
  for (const ancestor of ancestorsOf(element)) observer.observe(ancestor, { attributes: true });
  return () => observer.disconnect();
}

export function watchVisibility(element: Element, changed: (visible: boolean) => void): () => void {
  const page = element.ownerDocument;
  let onScreen = false;
  const tell = (): void => changed(onScreen && !page.hidden);
  const observer = new IntersectionObserver((entries) => {
    onScreen = entries.at(-1)?.isIntersecting ?? false;
    tell();
  });
  observer.observe(element);
  page.addEventListener("visibilitychange", tell);
  return () => {
    observer.disconnect();
    page.removeEventListener("visibilitychange", tell);
  };
}
