// Has the museum kept for use offline, once the page itself has what it needs, and offers updates.

import { offerUpdate } from "./offer.ts";

/** So long after the page has opened, its own files have had the line to themselves. */
const INSTALL_AFTER_MS = 3000;

/** Its visitors are not the ones to ask. */
const isRunningKiosk =
  location.pathname.includes("/kiosk/") &&
  new URLSearchParams(location.search).has("run");

async function update(): Promise<void> {
  const workers = navigator.serviceWorker;
  const registration = await workers.getRegistration();
  // With none waiting, another tab has already had it take over.
  if (!registration?.waiting) return location.reload();
  workers.addEventListener("controllerchange", () => location.reload());
  registration.waiting.postMessage("take over");
}

function offer(): void {
  if (!isRunningKiosk) offerUpdate(update);
}

/** While Back holds a page, it counts as closed, and its build may be deleted. */
function reloadIfHeld({ persisted }: PageTransitionEvent): void {
  if (persisted) location.reload();
}

/** Offers the update when another tab has had a newer build take over. */
function watchForTakeOver(workers: ServiceWorkerContainer): void {
  // The first worker to serve a page brings nothing new.
  let isServed = workers.controller !== null;
  workers.addEventListener("controllerchange", () => {
    if (isServed) {
      offer();
      addEventListener("pageshow", reloadIfHeld);
    }
    isServed = true;
  });
}

/** Offers the update when a newer build has been fetched whole. */
function watchForNewBuild(registration: ServiceWorkerRegistration): void {
  function offerIfWaiting(): void {
    if (navigator.serviceWorker.controller && registration.waiting) offer();
  }
  function watchInstalling(): void {
    registration.installing?.addEventListener("statechange", offerIfWaiting);
  }
  registration.addEventListener("updatefound", watchInstalling);
  watchInstalling();
  offerIfWaiting();
  // A browser looks for an update only when a page opens, and a tab may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

async function install(): Promise<void> {
  const workers = navigator.serviceWorker;
  watchForTakeOver(workers);
  await new Promise((resolve) => setTimeout(resolve, INSTALL_AFTER_MS));
  const script = new URL("../service-worker.js", import.meta.url);
  watchForNewBuild(await workers.register(script));
  workers.controller?.postMessage("tidy");
}

// Plain HTTP and sandboxed frames have no service workers, and the museum works without.
install().catch(() => {});
