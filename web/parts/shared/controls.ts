// Small controls that many parts have.

import { all, onButton, one } from "../../common/dom.ts";
import { html, type Markup } from "../../common/html.ts";
import type { Machine } from "../../element/machine.ts";

/** Does something that the machine may refuse, and shows why if it does. */
export function attempt({ report }: Machine, action: () => void): void {
  try {
    action();
  } catch (refusal) {
    report(refusal);
  }
}

/** Has each button with a `data-command` give that command. */
export function connectCommands(root: HTMLElement, machine: Machine): void {
  onButton(root, ({ dataset: { command } }) => {
    if (command) attempt(machine, () => machine.host.obey(command));
  });
}

/** A button that gives a script of commands, which runs in real time. */
export interface ScriptButton {
  label: string;
  script: string;
  /** Its script saves a file, so a kiosk does without it. */
  downloads?: boolean;
}

export function scriptButtons(
  buttons: ScriptButton[],
  heading?: string,
): Markup {
  return html`
    <div class="choices" role="group" aria-label="${heading || "Things to try"}">
      ${heading && html`<span class="legend">${heading}</span>`}
      ${buttons.map(({ label, script, downloads }) => html`<button data-script="${script}" ${downloads && "data-downloads"}>${label}</button>`)}
    </div>`;
}

/** Has each button with a `data-script` run it. `before` is called first. */
export function connectScripts(
  root: HTMLElement,
  { host, player, events }: Machine,
  before?: () => void,
): void {
  onButton(root, ({ dataset: { script } }) => {
    if (script === undefined) return;
    before?.();
    host.setNextScript(script.trim());
    // A script can do nothing unless time passes.
    player.play();
  });
  const buttons = root.dataset.script ? [root] : all(root, "[data-script]");
  let wasBusy = false;
  events.draw(root, () => {
    const isBusy = host.isBusy();
    if (isBusy === wasBusy) return;
    wasBusy = isBusy;
    for (const button of buttons)
      button.toggleAttribute("data-waiting", isBusy);
  });
}

/** Begins again. What the visitor had stays kept. */
export function startAfresh(machine: Machine, restart: () => void): void {
  machine.events.emit("leaving");
  attempt(machine, restart);
  machine.events.emit("restarted");
}

export function checkbox(name: string, label: string): Markup {
  return html`<label class="option"><input type="checkbox" name="${name}">${label}</label>`;
}

/** One of the machine's settings that is on or off. */
export interface Setting {
  get(): boolean;
  set(isOn: boolean): void;
}

/** Binds the checkbox of that name to a setting, whoever else changes it. */
export function connectCheckbox(
  root: HTMLElement,
  machine: Machine,
  name: string,
  setting: Setting,
): void {
  const box = one<HTMLInputElement>(root, `[name=${name}]`);
  box.addEventListener("input", () =>
    attempt(machine, () => setting.set(box.checked)),
  );
  machine.events.draw(root, () => {
    box.checked = setting.get();
  });
}

/** A button that picks a file. `attributes` are its input's, such as `multiple`. */
export function filePicker(
  name: string,
  label: string,
  attributes = "",
): Markup {
  return html`<label class="button">${label}<input type="file" name="${name}" ${attributes}></label>`;
}

/** Opens what each picker of that name is given: as a drop is opened, unless `open` says otherwise. */
export function connectPickers(
  root: HTMLElement,
  { files }: Machine,
  name: string,
  open?: (file: File) => Promise<void>,
): void {
  for (const picker of all<HTMLInputElement>(
    root,
    `[type=file][name=${name}]`,
  )) {
    picker.addEventListener("input", () => {
      files.bring(picker, open);
      // Or the same file could not be picked twice.
      picker.value = "";
    });
  }
}
