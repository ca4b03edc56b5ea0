// How the part `code` meets the workbench, which has the editor and the assembler.

/** Puts an editor in a part `code` until `ended`. `at` is a label for it to open at. */
export type LendEditor = (
  root: HTMLElement,
  ended: AbortSignal,
  at?: string,
) => void;

declare module "../../element/events.ts" {
  interface MachineEvents {
    /** The workbench has the source that is inside the tag. */
    sourceOnBench: LendEditor;
  }
}
