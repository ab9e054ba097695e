// How components reach their playground's state.
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Messages } from "./locales/index.ts";
import type { Catalogue, Setup } from "./model.ts";
import type { Scene } from "./scene.ts";
import type { Store } from "./state/store.ts";

export const StoreContext = createContext<Store | undefined>(undefined);

function present<T>(value: T | undefined): T {
  if (value === undefined) throw new Error("A component was rendered before the run was open.");
  return value;
}

export function useStore(): Store {
  return present(useContext(StoreContext));
}

/** For components that are drawn again only when the settings change. */
export function useSetup(): { store: Store; t: Messages; setup: Setup; catalogue: Catalogue } {
  const store = useStore();
  return {
    store,
    t: store.t.value,
    setup: present(store.setup.value),
    catalogue: present(store.catalogue.value),
  };
}

/** For components that are drawn again in every frame. */
export function useScene(): { store: Store; t: Messages; scene: Scene; setup: Setup } {
  const store = useStore();
  const scene = present(store.player.scene.value);
  return { store, t: store.t.value, scene, setup: scene.setup };
}
