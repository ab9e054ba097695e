// What an element learns from the page round it.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { type Messages, messagesFor } from "../locales/index.ts";
import type { Session } from "../state/session.ts";

export class Surroundings {
  /** The address of the standalone page, where that is known. */
  readonly address = signal<string | undefined>(undefined);
  /** Goes up when the host may have changed the colours. */
  readonly restyled = signal(0);
  readonly words: ReadonlySignal<Messages>;

  readonly #element: Element;
  readonly #session: Session;
  readonly #languages = signal<readonly string[]>([]);
  #stops: (() => void)[] = [];

  constructor(element: Element, session: Session) {
    this.#element = element;
    this.#session = session;
    this.words = computed(() =>
      messagesFor([session.view.linked.value?.lang ?? "", ...this.#languages.value]),
    );
  }

  watch(): void {
    this.unwatch();
    const follow = (visible: boolean): void => {
      this.#session.player.visible.value = visible;
      this.read();
    };
    this.#stops = [watchVisibility(this.#element, follow), watchAncestors(this.#element, () => this.read())];
    this.read();
  }

  unwatch(): void {
    for (const stop of this.#stops.splice(0)) stop();
  }

  read(): void {
    this.#languages.value = languagesAround(this.#element);
    this.address.value = this.#element.getAttribute("page") ?? undefined;
    if (this.#session.player.visible.peek()) this.restyled.value = this.restyled.peek() + 1;
  }
}

/** Across shadow roots too, nearest first. */
function ancestorsOf(element: Element): Element[] {
  const parent = element.parentElement ?? (element.parentNode as ShadowRoot | null)?.host;
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** Its own language, the page's, and then the browser's. An empty `lang` leaves it to the browser. */
function languagesAround(element: Element): string[] {
  const declared = ancestorsOf(element).find((ancestor) => ancestor.hasAttribute("lang"));
  return [element.getAttribute("lang") ?? "", declared?.getAttribute("lang") ?? "", ...navigator.languages];
}

/** A host switches its language or its colours by an attribute, anywhere above. */
function watchAncestors(element: Element, changed: () => void): () => void {
  const observer = new MutationObserver(changed);
  for (const ancestor of ancestorsOf(element)) observer.observe(ancestor, { attributes: true });
  return () => observer.disconnect();
}

function watchVisibility(element: Element, changed: (visible: boolean) => void): () => void {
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
