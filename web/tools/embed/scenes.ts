// The scenes that an exhibit's manifest offers, by the labels that the verb `scene` takes.

import type { Description } from "../../element/description.ts";

interface Labelled {
  label: string;
  script?: string;
}

interface Buttons {
  label?: string;
  buttons: Labelled[];
}

/** The manifest's keys that hold buttons. */
interface Offers extends Description {
  presets?: Buttons;
  asides?: Buttons;
  experiments?: Labelled[];
  shelf?: { title: string }[];
  actions?: Labelled[];
  tools?: Labelled[];
}

export interface SceneGroup {
  title: string;
  scenes: string[];
}

/** A button whose script has one of these commands saves a file on the visitor's computer. */
const SAVES = /^\s*(punched|save|record|screenshot)\b/m;

function labelsOf(buttons: Labelled[] = []): string[] {
  return buttons
    .filter(({ script = "" }) => !SAVES.test(script))
    .map(({ label }) => label);
}

export function sceneGroups({
  presets,
  experiments,
  shelf = [],
}: Offers): SceneGroup[] {
  const groups = [
    { title: presets?.label ?? "Scenes", scenes: labelsOf(presets?.buttons) },
    { title: "Experiments", scenes: labelsOf(experiments) },
    { title: "Tapes", scenes: shelf.map(({ title }) => title) },
  ];
  return groups.filter(({ scenes }) => scenes.length > 0);
}

/** The buttons that do nothing but work the machine. */
export function harmlessButtons(description: Offers): string[] {
  const { actions, tools, asides } = description;
  return [
    ...labelsOf(actions),
    ...labelsOf(tools),
    ...sceneGroups(description).flatMap(({ scenes }) => scenes),
    ...labelsOf(asides?.buttons),
  ];
}
