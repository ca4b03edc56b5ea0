// Under `cargo xtask serve`, reloads the page when the site has been built again.

import { inMuseum } from "../../common/address.ts";

const PULSE_MS = 250;

/** The name of the build that the server has. While it is building, or has stopped, there is none. */
async function servedBuild(): Promise<string | undefined> {
  const response = await fetch(inMuseum("build.txt"), {
    cache: "no-store",
  }).catch(() => undefined);
  return response?.ok ? response.text() : undefined;
}

/** The offline copy would go on serving the old build. */
async function dropOfflineCopy(): Promise<void> {
  const registration = await navigator.serviceWorker?.getRegistration();
  await registration?.unregister();
}

/** The name of the build that this page came from. The offline copy's caches are named for theirs. */
async function isFromOlderCopy(served: string): Promise<boolean> {
  if (!navigator.serviceWorker?.controller) return false;
  const names = await caches.keys();
  return !names.some((name) => name.includes(served));
}

let first: string | undefined;

async function check(): Promise<void> {
  const served = await servedBuild();
  first ??= served;
  if (served && (served !== first || (await isFromOlderCopy(served)))) {
    await dropOfflineCopy();
    location.reload();
  } else setTimeout(check, PULSE_MS);
}

void check();
