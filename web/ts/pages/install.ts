// Has the museum kept for use offline, once the page itself has what it needs.

const AFTER_MS = 3000;

setTimeout(async () => {
  // Plain HTTP and sandboxed frames have no service workers, and the museum works without.
  try {
    await navigator.serviceWorker.register(new URL("../service-worker.js", import.meta.url));
  } catch {}
}, AFTER_MS);

export {};
