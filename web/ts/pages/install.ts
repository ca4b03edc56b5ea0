// Has the museum kept for use offline, once the page itself has what it needs, and offers updates.

import { offerUpdate } from "../offline/offer.ts";

const AFTER_MS = 3000;

/** Its visitors are not the ones to ask. */
const isRunningKiosk =
  location.pathname.includes("/kiosk/") &&
  new URLSearchParams(location.search).has("run");

async function install(): Promise<void> {
  const workers = navigator.serviceWorker;

  async function update(): Promise<void> {
    const waiting = (await workers.getRegistration())?.waiting;
    // With none, another tab has already had it take over.
    if (!waiting) return location.reload();
    workers.addEventListener("controllerchange", () => location.reload());
    waiting.postMessage("take over");
  }

  function offer(): void {
    if (!isRunningKiosk) offerUpdate(update);
  }

  // The first worker to serve a page brings nothing new.
  let isServed = !!workers.controller;
  workers.addEventListener("controllerchange", () => {
    if (isServed) {
      offer();
      // While Back holds a page, it counts as closed, and its build may be deleted.
      addEventListener(
        "pageshow",
        ({ persisted }) => persisted && location.reload(),
      );
    }
    isServed = true;
  });

  await new Promise((resolve) => setTimeout(resolve, AFTER_MS));
  const registration = await workers.register(
    new URL("../service-worker.js", import.meta.url),
  );
  const offerIfWaiting = (): void => {
    if (isServed && registration.waiting) offer();
  };
  const watchInstalling = (): void =>
    registration.installing?.addEventListener("statechange", offerIfWaiting);
  registration.addEventListener("updatefound", watchInstalling);
  watchInstalling();
  offerIfWaiting();
  workers.controller?.postMessage("tidy");
  // A browser looks for an update only when a page opens, and a tab may stay open for weeks.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden) registration.update().catch(() => {});
  });
}

// Plain HTTP and sandboxed frames have no service workers, and the museum works without.
install().catch(() => {});
