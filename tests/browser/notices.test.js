// Notices and the offer to resume: near their cause, over nothing in use, and gone when stale.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { AT_A_DESK, gapBetween, isInView, ON_A_PHONE } from "./in-view.js";
import { keeps } from "./kept.js";
import { eventually, openMuseum, tape } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

const noticeIn = ({ page }) => page.locator(".notice[data-on]:not([hidden])");

/** The words of the controls that the notice lies over. */
const coveredControls = (visit) =>
  noticeIn(visit).evaluate((notice) => {
    const own = notice.getBoundingClientRect();
    const isCovered = (control) => {
      const { left, right, top, bottom } = control.getBoundingClientRect();
      const isAcross = left < own.right && right > own.left;
      return isAcross && top < own.bottom && bottom > own.top;
    };
    const controls = "button, summary, label, input, select";
    return [...notice.getRootNode().querySelectorAll(controls)]
      .filter((each) => each.checkVisibility() && !notice.contains(each))
      .filter(isCovered)
      .map((each) => each.ariaLabel ?? each.textContent);
  });

const coversNoControl = (visit) =>
  eventually(async () => assert.deepEqual(await coveredControls(visit), []));

/** A page scrolls by whole pixels. */
async function standsAt(locator, { y }) {
  return Math.abs((await locator.boundingBox()).y - y) < 1;
}

async function dropText(visit) {
  await visit.drop("notes.txt", Buffer.from("These are only words."));
  await noticeIn(visit).waitFor();
}

test("a button's failure stands by it, moves nothing, and goes when the button works", async () => {
  for (const size of [AT_A_DESK, ON_A_PHONE]) {
    const visit = await museum.visit("exhibits/mouse/", size);
    const { page } = visit;
    await page.route("**/tour.json", (route) => route.fulfill({ status: 503 }));
    const button = page.getByRole("button", { name: "Tour" });
    const before = await button.boundingBox();
    await button.click();
    await visit.sees("Try again in a while");
    const notice = noticeIn(visit);
    await eventually(async () => {
      const gap = await gapBetween(notice, button);
      assert.ok(gap >= 0 && gap < 120, `${gap} px`);
      assert.ok(await isInView(notice));
    });
    assert.ok((await gapBetween(notice, visit.canvas)) >= 0);
    assert.deepEqual(await button.boundingBox(), before);

    await page.unroute("**/tour.json");
    await button.click();
    await visit.sees("End the tour");
    assert.equal(await notice.count(), 0);
  }
});

test("a refused drop is told at the edge of the picture, until another file or a rewind", async () => {
  const visit = await museum.visit("exhibits/mouse/", ON_A_PHONE);
  await visit.command("run 3");
  for (const passOn of [
    async () => {
      await visit.open("time-machine");
      await visit.scrub(1);
    },
    () =>
      visit.element.evaluate(
        (element, bytes) => element.load(Uint8Array.from(bytes)),
        [...tape("mouse-2.bin")],
      ),
  ]) {
    await dropText(visit);
    const gap = await gapBetween(noticeIn(visit), visit.canvas);
    assert.ok(gap > -8 && gap < 60, `${gap} px`);
    await coversNoControl(visit);
    await passOn();
    assert.equal(await noticeIn(visit).count(), 0);
  }
});

test("a file that the time machine refuses is named by its button, over no other, however long the choosing took", async () => {
  const visit = await museum.visit("exhibits/mouse/", ON_A_PHONE);
  const { page } = visit;
  await visit.open("time-machine");
  await visit.press("Share and save", 0);
  const button = page.getByText("Open a saved file");
  const [chooser] = await Promise.all([
    page.waitForEvent("filechooser"),
    button.click(),
  ]);
  await page.waitForTimeout(2500);
  const before = await button.boundingBox();
  const panel = page.getByRole("region", { name: "The time machine" });
  const { height } = await panel.boundingBox();
  const buffer = Buffer.from("These are only words.");
  await chooser.setFiles({ name: "notes.txt", mimeType: "text/plain", buffer });
  await visit.sees("notes.txt: ");
  assert.match(await noticeIn(visit).textContent(), /with “afterglow asm”/);
  // The panel is full of buttons, so the notice has made room for itself.
  await coversNoControl(visit);
  const gap = await gapBetween(noticeIn(visit), button);
  assert.ok(gap >= 0 && gap < 20, `${gap} px`);
  assert.ok(await isInView(noticeIn(visit)));
  assert.ok(await standsAt(button, before));
  assert.ok((await panel.boundingBox()).height > height);

  // It gives the room back, but not from under a finger.
  const next = page.getByRole("button", { name: "Keep it" });
  const box = await next.boundingBox();
  await page.mouse.move(box.x + 5, box.y + 5);
  await page.mouse.down();
  await noticeIn(visit).waitFor({ state: "hidden" });
  assert.ok(await standsAt(next, box));
  await page.mouse.move(1, box.y);
  await page.mouse.up();
  await eventually(async () =>
    assert.equal((await panel.boundingBox()).height, height),
  );
  assert.ok(await standsAt(next, box));
});

test("a mistaken label on the workbench is told once, and not after it is mended", async () => {
  const visit = await museum.visit("exhibits/mouse/", ON_A_PHONE);
  const { page } = visit;
  await visit.open("workbench");
  await page.getByText("Memory and watchpoints").click();
  const field = page.getByLabel("A label or an address");
  const complaints = page.getByText("is no label").filter({ visible: true });
  await field.pressSequentially("nope");
  await visit.press("Stop when it changes", 0);
  await noticeIn(visit).waitFor();
  assert.equal(await complaints.count(), 1);
  await field.fill("410");
  await field.press("Enter");
  assert.equal(await complaints.count(), 0);
});

test("a screen alone keeps its notice within its own box, and its host's page still", async () => {
  const visit = await museum.figures(
    '<afterglow-exhibit name="mouse" console="none"></afterglow-exhibit><p id="after">Words',
  );
  const words = visit.page.locator("#after");
  const before = await words.boundingBox();
  await dropText(visit);
  const [own, box] = [
    await visit.element.boundingBox(),
    await noticeIn(visit).boundingBox(),
  ];
  assert.ok(box.y > own.y + 0.7 * own.height, "it is at the foot");
  assert.ok(box.y + box.height <= own.y + own.height);
  assert.deepEqual(await words.boundingBox(), before);
  await visit.press("OK");
  assert.equal(await noticeIn(visit).count(), 0);
});

test("that nothing can be kept stays said through a fresh start", async () => {
  const visit = await museum.visit("exhibits/mouse/", {
    before: () =>
      Object.defineProperty(window, "indexedDB", {
        get: () => {
          throw new DOMException("no", "SecurityError");
        },
      }),
  });
  await visit.command("start afresh");
  assert.match(await noticeIn(visit).textContent(), /full or forbidden/);
});

async function returning(size) {
  const visit = await museum.visit("exhibits/mouse/", size);
  await visit.command("deposit 410 123");
  await visit.reload();
  const offer = visit.page.getByRole("region", { name: "Your last visit" });
  await offer.waitFor();
  return { visit, offer };
}

test("the offer to resume is in view, clear of the picture, and taking it comes close", async () => {
  for (const size of [AT_A_DESK, ON_A_PHONE]) {
    const { visit, offer } = await returning(size);
    assert.ok((await isInView(offer)) && (await isInView(visit.canvas)));
    await visit.resume();
    assert.equal(await visit.page.locator("[data-doorway]").count(), 0);
  }
});

test("the offer outlasts a first touch, goes once the visitor has begun anew, and loses nothing", async () => {
  const { visit, offer } = await returning(AT_A_DESK);
  await visit.canvas.click();
  await visit.tick(0.3, 10);
  await visit.page.waitForTimeout(2000);
  assert.ok(await offer.isVisible());
  await visit.press("Erase walls");
  await visit.press("Go");
  await offer.waitFor({ state: "hidden" });

  await visit.go("exhibits/mouse/");
  await keeps(visit, "visit", 2);
  await offer.locator(".earlier button").click();
  await visit.becomes("examine 410", "000123");
});

test("a notice that comes as its exhibit leaves the page throws nothing", async () => {
  const visit = await museum.figures(
    '<afterglow-exhibit name="mouse"></afterglow-exhibit>',
  );
  const thrown = [];
  visit.page.on("pageerror", ({ message }) => thrown.push(message));
  await dropText(visit);
  await visit.element.evaluate(async (element) => {
    const words = element.shadowRoot.querySelector(".notice p");
    const hasLeft = new Promise((resolve) =>
      new MutationObserver(() => {
        if (!words.textContent.toLowerCase().includes("other.txt")) return;
        element.remove();
        setTimeout(resolve);
      }).observe(words, {
        subtree: true,
        childList: true,
        characterData: true,
      }),
    );
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["More words."], "other.txt"));
    element.shadowRoot
      .querySelector("canvas")
      .dispatchEvent(
        new DragEvent("drop", { dataTransfer, bubbles: true, composed: true }),
      );
    await hasLeft;
  });
  assert.deepEqual(thrown, []);
});
