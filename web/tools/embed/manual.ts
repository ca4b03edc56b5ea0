// What `parts/manual.json` says of the parts of one exhibit.

import { inMuseum } from "../../common/address.ts";
import { fetchJson } from "../../common/fetching.ts";
import { type Description, folderOf } from "../../element/description.ts";

/** Stands for the room's screen, whichever part that is. */
export const SCREEN = "screen";

/** A part's `manual.toml`. */
interface Entry {
  folder: string;
  /** Where the folder's name is not plain enough. */
  title?: string;
  about: string;
  attributes?: Record<string, string>;
}

/** The manual marks code with backticks. */
function plain(text: string): string {
  return text.replaceAll("`", "");
}

function labelOf(table: unknown): string | undefined {
  return (table as { label?: string } | undefined)?.label;
}

export class Manual {
  static async open(description: Description): Promise<Manual> {
    const entries = await fetchJson<Entry[]>(inMuseum("parts/manual.json"));
    return new Manual(description, entries);
  }

  private constructor(
    readonly description: Description,
    readonly entries: Entry[],
  ) {}

  /** In plain words, such as “Test accumulator” for `tac`. */
  title(part: string): string {
    if (part === SCREEN) return "Screen";
    const { parts, module } = this.description;
    // Its table in `[parts]`, or the manifest's key of the same name, such as `presets`.
    const keyed = Reflect.get(this.description, part);
    const given =
      labelOf(parts[part]) ?? labelOf(keyed) ?? this.#entryOf(part)?.title;
    const words = part.replace(`${module}-`, "").replaceAll("-", " ");
    return given ?? words.charAt(0).toUpperCase() + words.slice(1);
  }

  about(part: string): string {
    return plain(this.#entryOf(part)?.about ?? "");
  }

  /** Each one's meaning, by its name. An overlay reads its own from the screen. */
  attributesOf(
    part: string,
    overlays = this.description.overlays ?? [],
  ): Record<string, string> {
    const readers = part === SCREEN ? [part, ...overlays] : [part];
    const meanings = readers.flatMap((reader) =>
      Object.entries(this.#entryOf(reader)?.attributes ?? {}),
    );
    return Object.fromEntries(
      meanings.map(([name, meaning]) => [name, plain(meaning)]),
    );
  }

  #entryOf(part: string): Entry | undefined {
    const name = part === SCREEN ? this.description.room.screen : part;
    const folder = folderOf(this.description, name);
    return this.entries.find((entry) => entry.folder === folder);
  }
}
