// What each entry of this tab's history was left with, for Back and for a reload.
import type { Snapshot } from "../state/session.ts";

export interface Visit {
  address: string;
  snapshot: Snapshot;
  pointsInAddress: string | undefined;
}

/** For Back within the page, even where storage is refused or full. */
const inMemory = new Map<string, Visit>();

/** The present entry's id. One that is new is given one. */
export function enterEntry(): string {
  const id: string = history.state?.neuroline ?? `neuroline ${Math.random()}`;
  history.replaceState({ neuroline: id }, "");
  return id;
}

/** Returns whether it will outlive a reload. */
export function keep(id: string, visit: Visit): boolean {
  inMemory.set(id, visit);
  try {
    // An older visit must not stand in for one that did not fit.
    sessionStorage.removeItem(id);
    sessionStorage.setItem(id, JSON.stringify(visit));
    return true;
  } catch {
    return false;
  }
}

/** Without an address, whatever the entry was left with. */
export function kept(id: string, address?: string): Visit | undefined {
  try {
    const visit: Visit | undefined = inMemory.get(id) ?? JSON.parse(sessionStorage.getItem(id) ?? "null");
    return visit && (address ?? visit.address) === visit.address ? visit : undefined;
  } catch {
    return undefined;
  }
}
