// Loads the museum's TypeScript into Node, for tests that need no browser.

import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { buildSync } from "esbuild";

export const REPO = new URL("../../", import.meta.url);
export const DIST = new URL("dist/", REPO);

/** All that these files of `web/` export. */
export function load(...names) {
  const lines = names.map((name) => `export * from "./${name}.ts";`);
  const [{ text }] = buildSync({
    stdin: {
      contents: lines.join("\n"),
      resolveDir: fileURLToPath(new URL("web/", REPO)),
    },
    define: { PATH_TO_MUSEUM: JSON.stringify(DIST.href) },
    bundle: true,
    format: "esm",
    write: false,
  }).outputFiles;
  // With no name, each line of a stack trace would hold the whole script.
  const script = `${text}\n//# sourceURL=${names[0]}`;
  return import(`data:text/javascript,${encodeURIComponent(script)}`);
}

/** Takes the place of `fetch`, and reads only files. */
export async function fetchFile(url) {
  const bytes = await readFile(url).catch(() => undefined);
  return new Response(bytes, { status: bytes ? 200 : 404 });
}
