// Gives each visit a tab with nothing stored in it. A new browser costs more than the room that is
// opened in it, so one that a test has only visited is emptied and used again, with its caches warm.

import { once } from "node:events";
import { createServer } from "node:http";

const BLANK = "/blank";

/** A server on loopback, which also has the empty page that a tab is emptied from. */
export async function listen(answer) {
  const server = createServer((request, response) =>
    request.url === BLANK
      ? response.writeHead(200, { "Content-Type": "text/html" }).end()
      : answer(request, response),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

/** How to undo each call whose effect would outlast a visit. */
const UNDOING = {
  addInitScript: ({ result }) => result.dispose(),
  newPage: ({ result }) => result.close(),
  on: ({ owner, args }) => owner.off(...args),
  route: ({ owner }) => owner.unrouteAll({ behavior: "ignoreErrors" }),
  setOffline: ({ owner }) => owner.setOffline(false),
};
/** These cannot be undone. */
const SPOILING = [
  "down",
  "emulateMedia",
  "exposeFunction",
  "grantPermissions",
  "newCDPSession",
];

/** Gives a list, which grows with each call of one of these methods on one of these objects. */
function recordCalls(owners, names) {
  const calls = [];
  for (const owner of owners) {
    for (const name of names.filter((name) => owner[name])) {
      const method = owner[name].bind(owner);
      owner[name] = (...args) => {
        const result = method(...args);
        calls.push({ owner, name, args, result });
        return result;
      };
    }
  }
  return calls;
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
  /** Where it may have stored something. */
  origins = new Set();

  constructor(page) {
    const context = page.context();
    this.page = page;
    this.viewport = page.viewportSize();
    this.#follow(page);
    context.on("page", (other) => this.#follow(other));
    this.toUndo = recordCalls([page, context], Object.keys(UNDOING));
    this.spoilers = recordCalls(
      [page, context, page.keyboard, page.mouse],
      SPOILING,
    );
  }

  #follow(page) {
    page.on("framenavigated", (frame) => {
      if (frame.url().startsWith("http"))
        this.origins.add(new URL(frame.url()).origin);
    });
  }

  /** Tells whether it is as new. A test may have closed it, or denied it its storage. */
  async renew() {
    const { page } = this;
    if (this.spoilers.length > 0) return false;
    try {
      for (const call of this.toUndo.splice(0))
        await UNDOING[call.name]({ ...call, result: await call.result });
      if (page.context().pages().length !== 1) return false;
      for (const origin of [...this.origins]) {
        await page.goto(origin + BLANK);
        await page.evaluate(emptyStorage);
      }
      this.origins.clear();
      await page.setViewportSize(this.viewport);
      return true;
    } catch {
      return false;
    }
  }
}

/** `prepare` is given each new context. */
export function keepTabs(browser, prepare) {
  /** By their settings. */
  const spares = new Map();
  /** The settings of the one that the last visit had. */
  let inUse;

  /** Ends the last visit. With `isCold`, the browser is a new one, which has fetched nothing. */
  return async function nextTab({ options, scripts, isCold }) {
    if (inUse && !(await spares.get(inUse).renew())) spares.delete(inUse);
    inUse = undefined;
    const kept = [...spares.values()].map(({ page }) => page.context());
    for (const context of browser.contexts())
      if (!kept.includes(context)) await context.close();

    const settings = JSON.stringify([options, scripts.map(String)]);
    const mayBeKept = !isCold && options.javaScriptEnabled !== false;
    if (mayBeKept) inUse = settings;
    if (spares.has(inUse)) return spares.get(inUse).page;
    const context = await browser.newContext(options);
    prepare(context);
    for (const script of scripts) await context.addInitScript(script);
    const page = await context.newPage();
    if (mayBeKept) spares.set(settings, new Tab(page));
    return page;
  };
}
