// The catalogue of every tape, game and source that the museum has released. See docs/releasing.md.

import { inMuseum } from "./address.ts";
import { fetchJson } from "./fetching.ts";

export interface Released {
  /** As a recording names it. */
  sha256: string;
  /** Every build of one thing has the same. */
  name: string;
  /** Its path in the museum. */
  file: string;
  /** A game's. */
  title?: string;
  isCurrent: boolean;
}

/** Oldest first. */
export function fetchCatalogue(): Promise<Released[]> {
  return fetchJson(inMuseum("released/catalogue.json"));
}

/** What all the builds of a game have in common. A visitor's own game has only the one. */
export function familyOf(catalogue: Released[], build: string): string {
  return catalogue.find(({ sha256 }) => sha256 === build)?.name ?? build;
}
