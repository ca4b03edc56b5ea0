// The SN76489's figure: its registers, its mutes and its keys.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { showParts } from "./agi-figures.js";
import { openMuseum } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

const voice = ({ page }, name) =>
  page.getByRole("group", { name, exact: true });
const wordsOf = async (visit, name) =>
  (await voice(visit, name).locator("p").allTextContents()).join("; ");
const key = ({ page }, name) => page.getByRole("button", { name, exact: true });

/** Gives a function that takes what has been played since, as each buffer's peak and pitch. */
async function overhear({ page }) {
  await page.evaluate(() => {
    window.heard = [];
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function (when) {
      // Its second half, when the output has settled.
      const { length, duration } = this.buffer;
      const samples = this.buffer.getChannelData(0).slice(length / 2);
      const rises = samples.filter(
        (each, at) => each < 0 && samples[at + 1] >= 0,
      );
      const peak = samples.reduce((most, each) => Math.max(most, each), 0);
      window.heard.push({ peak, hertz: (2 * rises.length) / duration });
      start.call(this, when);
    };
  });
  return () => page.evaluate(() => window.heard.splice(0));
}

test("a key plays the chip, in a pause, and leaves the game as it was", async () => {
  const visit = await showParts(museum, "agi", ["screen", "sound-chip"], {
    autoplay: false,
  });
  const { mouse, keyboard } = visit.page;
  const heard = await overhear(visit);
  const before = [await visit.command("checksum"), await visit.moment()];

  await key(visit, "A4").hover();
  await mouse.down();
  assert.equal(
    await wordsOf(visit, "Voice 1"),
    "111,861 ÷ 254 = 440 Hz, A4; −4 dB",
  );
  const bits = await voice(visit, "Voice 1").locator(".bits").allTextContents();
  assert.deepEqual(bits, ["0011111110", "0010"]);
  const wave = await voice(visit, "Voice 1").locator("path").getAttribute("d");
  // 440 Hz flips 17.6 times in 20 ms.
  assert.equal(wave.match(/V/g).length, 17);
  await mouse.up();
  assert.match(await wordsOf(visit, "Voice 1"), /Off$/);
  const [note, ...others] = await heard();
  assert.ok(
    Math.abs(note.hertz - 440.4) < 4 && note.peak > 0.03,
    JSON.stringify(note),
  );
  assert.deepEqual(others, []);

  // The fourth note of a chord takes the first one's voice. Q is no key of the piano's.
  for (const letter of "adgkq") await keyboard.down(letter);
  assert.match(await wordsOf(visit, "Voice 1"), /C5/);
  assert.match(await wordsOf(visit, "Voice 2"), /E4/);
  assert.match(await wordsOf(visit, "Voice 3"), /G4/);
  for (const letter of "adgkq") await keyboard.up(letter);
  assert.match(await wordsOf(visit, "Voice 3"), /Off$/);

  await visit.page.getByRole("radio", { name: "Noise" }).check();
  await key(visit, "Hiss 3").focus();
  await keyboard.down("Space");
  assert.equal(
    await wordsOf(visit, "Noise"),
    "Hiss, shifting at 6,991 Hz; −4 dB",
  );
  await keyboard.up("Space");
  assert.deepEqual(
    [await visit.command("checksum"), await visit.moment()],
    before,
  );
});

test("two fingers play two voices, and a figure that goes lets go of them", async () => {
  const visit = await showParts(museum, "agi", [
    "sound-chip",
    'sound-chip voices="2"',
  ]);
  const { page } = visit;
  const session = await page.context().newCDPSession(page);
  const touchPoints = [];
  for (const name of ["C4", "G4"]) {
    const { x, y, height } = await key(visit, name).first().boundingBox();
    touchPoints.push({ x: x + 10, y: y + height - 10, id: touchPoints.length });
  }
  await session.send("Input.dispatchTouchEvent", {
    type: "touchStart",
    touchPoints,
  });
  await visit.tick(0.05);
  const other = page.locator("afterglow-part").last().locator(".voice");
  assert.match(await other.innerText(), /G4/);
  await page
    .locator("afterglow-part")
    .first()
    .evaluate((each) => each.remove());
  await visit.tick(0.05);
  assert.match(await other.innerText(), /Off/);
});

test("the registers follow a tune, whose voices can each be muted", async () => {
  const visit = await showParts(museum, "rhymes", ["sound-chip", "voices"]);
  const heard = await overhear(visit);
  // Frames outrun the real clock here, so the audio's clock is made to keep up.
  await visit.page.evaluate(() => {
    let seconds = 0;
    Object.defineProperty(AudioContext.prototype, "currentTime", {
      get: () => ++seconds,
    });
  });
  await visit.page.getByRole("checkbox", { name: "Sound on" }).check();
  async function loudest() {
    await visit.tick(0.3);
    await heard();
    await visit.tick(1);
    return Math.max(...(await heard()).map(({ peak }) => peak));
  }

  const pitches = new Set();
  for (let look = 0; look < 6; look++) {
    await visit.tick(0.4, 10);
    pitches.add((await wordsOf(visit, "Voice 1")).split(";")[0]);
  }
  assert.ok(pitches.size > 2);

  for (const name of ["voice 2", "voice 3", "noise"])
    await visit.press(`Mute ${name}`);
  assert.equal(
    await key(visit, "Voice 1").getAttribute("aria-pressed"),
    "true",
  );
  assert.ok((await loudest()) > 0.01);
  await visit.press("Mute voice 1");
  assert.equal(await loudest(), 0);
});
