// What `afterglow.js` fetches by itself. The rest of the fetching is in supplies.ts.

import { inMuseum } from "../common/address.ts";
import { damaged, failure } from "../common/failure.ts";
import { fetchJson, fetchOk } from "../common/fetching.ts";
import { onceEach } from "../common/once.ts";
import { importScript } from "../common/scripts.ts";
import type { Description } from "./description.ts";
import type { Courier, LoadScript } from "./essentials.ts";
import { showProblem } from "./problem.ts";

export const loadScript = onceEach(importScript) as LoadScript;

export const courier: Courier = {
  fetchOk,
  fetchJson,
  loadScript,
  failure,
  damaged,
  showProblem,
};

export function loadDescription(name: string): Promise<Description> {
  return fetchJson(
    inMuseum(`exhibits/${encodeURIComponent(name)}/exhibit.json`),
  );
}
