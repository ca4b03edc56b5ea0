// Random sequences of edit, save, link, tour, rewind, reload and second tab lose nothing.
// SEEDS=1-50 tries more of them.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import { kept, nameMoment, prependLine } from "./kept.js";
import { openMuseum } from "./museum.js";

const museum = await openMuseum();
after(() => museum.close());

const [FIRST_SEED, LAST_SEED = FIRST_SEED] = (process.env.SEEDS ?? "1-2")
  .split("-")
  .map(Number);
const STEPS = 30;
const ROOM = "exhibits/mouse/";
/** MOUSE has no use for these words. Each mark sets one of its own, so a state shows all that led to it. */
const FIRST_WORD = 0o5000;
const octal = (number) => number.toString(8);

function generator(seed) {
  let state = seed * 2654435761;
  return (choices) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return choices[Math.floor((state / 2 ** 32) * choices.length)];
  };
}

async function marksIn(visit) {
  const words = await visit.command(
    `examine ${octal(FIRST_WORD)}-${octal(FIRST_WORD + STEPS)}`,
  );
  return words
    .split("\n")
    .flatMap((word, mark) => (word === "000001" ? [mark] : []));
}

async function wander(seed) {
  const pick = generator(seed);
  const friend = await museum.visit("embed/mouse/");
  await friend.command("deposit 410 777");
  const links = [await friend.moment()];
  const tabs = [await museum.visit(ROOM)];
  const made = { marks: [], rewound: [], edits: [], saves: [] };
  const mark = async (visit, step) => {
    await visit.command("run 2");
    await visit.command(`deposit ${octal(FIRST_WORD + step)} 1`);
    made.marks.push(step);
  };
  const resume = async (visit) => {
    const isOffered = await visit.page
      .getByRole("button", { name: "Resume it" })
      .isVisible();
    if (pick([true, true, false]) && isOffered) await visit.resume();
  };

  const actions = {
    mark,
    async edit(visit, step) {
      await visit.open("workbench");
      await prependLine(
        visit,
        pick(["cheese.mac", "walls.mac"]),
        `| edit ${step}.`,
      );
      await visit.press("Close the workbench", 0);
      made.edits.push(`| edit ${step}.`);
    },
    async save(visit, step) {
      await nameMoment(visit, `save ${step}`);
      await visit.press("Close the time machine", 0);
      made.saves.push(`save ${step}`);
    },
    async link(visit) {
      links.push(await visit.moment());
      await visit.go(`${ROOM}#moment=${pick(links)}`);
    },
    async tour(visit) {
      await visit.open("tour");
      await visit.tick(0.5, 10);
      const ending = pick(["End the tour", "go back", "touch", "reload"]);
      if (ending === "reload") return visit.reload();
      if (ending === "End the tour") await visit.press(ending, 0);
      else await visit.canvas.press("ArrowLeft");
      if (ending === "go back") {
        await visit.sees("Over to you");
        const back = visit.page.getByText("Back to where I was");
        if (await back.isVisible()) await back.click();
      }
      await visit.opened();
    },
    async rewind(visit, step) {
      // A tab with no change of its own might follow the other's next save, in the midst of this.
      await visit.command(
        `deposit ${octal(FIRST_WORD - 1)} ${octal(step + 1)}`,
      );
      await visit.command("run 3");
      await visit.open("time-machine");
      await visit.element.evaluate((element) => element.play());
      await visit.tick(0.1);
      const before = await marksIn(visit);
      const scrubber = visit.page.getByLabel("The visit so far");
      const seconds = await scrubber.evaluate(
        ({ min, max }) => (max - min) / 1e6,
      );
      await visit.scrub(Math.max(1, Math.floor(seconds) - pick([2, 4, 6])));
      const left = await marksIn(visit);
      made.rewound.push(...before.filter((each) => !left.includes(each)));
      await visit.press("Play on from here", 0);
      await visit.press("Close the time machine", 0);
      await mark(visit, step);
    },
    async reload(visit) {
      await visit.reload();
      await resume(visit);
    },
    async "second tab"(visit) {
      if (tabs.length === 2)
        await tabs.splice(tabs.indexOf(visit) ^ 1, 1)[0].go("icon.svg");
      tabs.push(await visit.newTab(ROOM));
      await resume(tabs.at(-1));
    },
  };

  const story = [];
  for (let step = 0; step < STEPS; step++) {
    const visit = pick(tabs);
    const action = pick(["mark", "mark", ...Object.keys(actions)]);
    story.push(`${step} ${action} in tab ${tabs.indexOf(visit)}`);
    await actions[action](visit, step);
  }
  for (const tab of tabs) await tab.go("icon.svg");
  return { visit: tabs[0], made, story: story.join("\n") };
}

for (let seed = FIRST_SEED; seed <= LAST_SEED; seed++) {
  test(`seed ${seed} loses nothing`, async () => {
    const { visit, made, story } = await wander(seed);
    await visit.go("mine/");
    await visit.page.locator("main:not([aria-busy])").waitFor();
    const [visits, programs, moments] = await Promise.all(
      ["visit", "program", "moment"].map((kind) => kept(visit, kind)),
    );

    await visit.go("embed/mouse/");
    const [newest, older] = [new Set(), new Set()];
    for (const { versions } of visits) {
      for (const version of versions.filter(
        (each) => each.isLandmark || each === versions.at(-1),
      )) {
        await visit.element.evaluate(
          (element, bytes) => element.load(Uint8Array.from(bytes)),
          [...version.bytes],
        );
        for (const mark of await marksIn(visit))
          (version.isLandmark ? older : newest).add(mark);
      }
    }
    const texts = programs.map(({ versions }) => versions.at(-1).bytes).join();
    const isKept = (mark) =>
      newest.has(mark) || (made.rewound.includes(mark) && older.has(mark));
    const lost = [
      ...made.marks.filter((mark) => !isKept(mark)),
      ...made.edits.filter((edit) => !texts.includes(edit)),
      ...made.saves.filter(
        (save) => !moments.some(({ name }) => name === save),
      ),
    ];
    assert.ok(made.marks.length > 3, story);
    assert.deepEqual(lost, [], `lost ${lost} in:\n${story}`);
  });
}
