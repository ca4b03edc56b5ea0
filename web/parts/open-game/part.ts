// Buttons that pick a visitor's own game, and a choice of interpreter for one that does not say.

import type { Agi } from "#agi";
import { one } from "../../common/dom.ts";
import { html } from "../../common/html.ts";
import type { Machine, Part } from "../../element/machine.ts";
import { connectPickers, filePicker } from "../shared/controls.ts";
import { followBrought, loadUnpacker } from "../shared/game.ts";
import { adoptGame, UNNAMED_GAME } from "../shared/own-games.ts";

interface Options {
  /** A room may have the two in different places. */
  piece?: "pickers" | "interpreter";
}

const PICKERS = html`
  <div class="actions pickers" role="group" aria-label="Your own game">
    ${filePicker("load", "Open a zip or disks", "multiple")}
    ${filePicker("load", "Open a folder", "webkitdirectory")}
  </div>`;

const CHOICE = html`
  <div class="choices interpreter" data-unwanted>
    <label><span class="legend">Interpreter</span> <select name="interpreter"></select></label>
    <button>Start again with it</button>
  </div>`;

async function showInterpreters(
  machine: Machine<Agi>,
  menu: HTMLSelectElement,
): Promise<void> {
  const { versionsFor } = await loadUnpacker();
  if (machine.ended.aborted) return;
  const versions = versionsFor(machine.hardware.game() ?? new Uint8Array());
  menu.replaceChildren(
    ...versions.toSorted().map((version) => new Option(version)),
  );
  // The first is the one that it is running on.
  menu.value = versions[0] ?? "";
}

/** Starts the game again, as a game of its own, for another version of the interpreter. */
async function chooseInterpreter(
  machine: Machine<Agi>,
  version: string,
): Promise<void> {
  const game = machine.hardware.game() ?? new Uint8Array();
  const noted = machine.keeping.notes.game;
  const title = typeof noted === "string" ? noted : UNNAMED_GAME;
  const name = title.replace(/ \(AGI [\d.]+\)$/, "");
  const { withVersion } = await loadUnpacker();
  await machine.files.load(withVersion(game, version));
  await adoptGame(machine, `${name} (AGI ${version})`);
}

function connectChoice(choice: HTMLElement, machine: Machine<Agi>): void {
  const menu = one<HTMLSelectElement>(choice, "select");
  followBrought(machine, (isBrought) => {
    choice.toggleAttribute("data-unwanted", !isBrought);
    if (isBrought) showInterpreters(machine, menu).catch(machine.report);
  });
  one(choice, "button").addEventListener("click", () =>
    chooseInterpreter(machine, menu.value).catch(machine.report),
  );
}

export const part: Part<Agi, Options> = {
  markup: ({ piece }) => html`
    <div class="together">
      ${piece !== "interpreter" && PICKERS}
      ${piece !== "pickers" && CHOICE}
    </div>`,

  connect(root, machine, { piece }) {
    connectPickers(root, machine, "load");
    // The game, or what is wrong with it, comes up on the screen.
    root.addEventListener("input", ({ target }) => {
      if ((target as Element).matches(".room [type=file]"))
        machine.player.screen?.scrollIntoView({ block: "nearest" });
    });
    if (piece !== "pickers") connectChoice(one(root, ".interpreter"), machine);
  },
};
