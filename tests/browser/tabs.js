// Gives each visit a tab with nothing stored in it. A new browser costs more than the room that is
// opened in it, so one that a test has only visited is emptied and used again, with its caches warm.

/** Both of the tests' servers have an empty page here. */
export const BLANK = "/blank";

/** Calls whose effects would outlast a visit. */
const LASTING = {
  page: ["addInitScript", "emulateMedia", "exposeFunction", "on", "route"],
  context: [
    "addInitScript",
    "grantPermissions",
    "newCDPSession",
    "newPage",
    "on",
    "route",
    "setOffline",
  ],
  button: ["down"],
};

function whenCalled(object, methods, action) {
  for (const name of methods) {
    const method = object[name].bind(object);
    object[name] = (...args) => {
      action();
      return method(...args);
    };
  }
}

/** Runs in the page. It is done from within, so that it follows whatever the last page wrote as it left. */
async function emptyStorage() {
  localStorage.clear();
  sessionStorage.clear();
  for (const { name } of await indexedDB.databases())
    await new Promise((resolve, reject) => {
      const request = indexedDB.deleteDatabase(name);
      request.onsuccess = resolve;
      request.onerror = () => reject(request.error);
    });
}

class Tab {
  isSpoilt = false;
  /** Where it may have stored something. */
  origins = new Set();

  constructor(page) {
    this.page = page;
    this.viewport = page.viewportSize();
    page.on("framenavigated", (frame) => {
      if (frame.url().startsWith("http"))
        this.origins.add(new URL(frame.url()).origin);
    });
    const spoil = () => {
      this.isSpoilt = true;
    };
    page.on("close", spoil).on("crash", spoil).on("popup", spoil);
    whenCalled(page, LASTING.page, spoil);
    whenCalled(page.context(), LASTING.context, spoil);
    whenCalled(page.keyboard, LASTING.button, spoil);
    whenCalled(page.mouse, LASTING.button, spoil);
  }

  async empty() {
    for (const origin of [...this.origins]) {
      await this.page.goto(origin + BLANK);
      await this.page.evaluate(emptyStorage);
    }
    this.origins.clear();
    await this.page.setViewportSize(this.viewport);
  }
}

/** `prepare` is given each new context. */
export function keepTabs(browser, prepare) {
  /** By their settings. */
  const spares = new Map();

  /** Ends the last visit. With `isCold`, the browser is a new one, which has fetched nothing. */
  return async function nextTab({ options, scripts, isCold }) {
    for (const [settings, tab] of spares) {
      if (tab.isSpoilt) spares.delete(settings);
      else await tab.empty();
    }
    const kept = [...spares.values()].map(({ page }) => page.context());
    for (const context of browser.contexts())
      if (!kept.includes(context)) await context.close();

    const settings = JSON.stringify([options, scripts.map(String)]);
    if (!isCold && spares.has(settings)) return spares.get(settings).page;
    const context = await browser.newContext(options);
    prepare(context);
    for (const script of scripts) await context.addInitScript(script);
    const page = await context.newPage();
    const hasScripts = options.javaScriptEnabled !== false;
    if (!isCold && hasScripts) spares.set(settings, new Tab(page));
    return page;
  };
}
