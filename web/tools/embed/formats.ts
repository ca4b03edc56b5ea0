// The forms in which the panel offers a figure, and where each is of use.

import type { Description } from "../../element/description.ts";
import { checkAttribute, checkPresses } from "./limits.ts";
import {
  asAddress,
  asLinkedPicture,
  type Embedding,
  inFrame,
  withScript,
} from "./snippets.ts";

/** What the panel knows besides the visitor's choices. */
interface Context {
  description: Description;
  /** For an iframe. */
  height: number;
}

export interface Format {
  label: string;
  advice: string;
  /** Its snippet follows the preview's height. */
  hasHeight?: boolean;
  /** Throws if the figure cannot be had in this form. */
  write(embedding: Embedding, context: Context): string;
}

export const FORMATS: Format[] = [
  {
    label: "Tags",
    advice: "For a page that allows scripts.",
    write: withScript,
  },
  {
    label: "An iframe",
    advice: "For a page that allows frames, but no scripts.",
    hasHeight: true,
    write(embedding, { description, height }) {
      checkPresses(embedding.settings.script ?? "", description);
      for (const own of Object.values(embedding.attributes))
        Object.keys(own).forEach(checkAttribute);
      return inFrame(embedding, height);
    },
  },
  {
    label: "An address",
    advice:
      "For WordPress: paste it on a line of its own. It shows the whole exhibit, whatever you have chosen here.",
    write: asAddress,
  },
  {
    label: "A picture",
    advice:
      "For any page. It links to the whole exhibit, at this moment if you chose that.",
    write: asLinkedPicture,
  },
];
