// The npm package, as another project installs it: under Vite, under webpack, and under strict types.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { promisify } from "node:util";
import { build, createLogger } from "vite";
import webpack from "webpack";
import { inRepo, openMuseum } from "./museum.js";

const project = mkdtempSync(join(tmpdir(), "afterglow-package-"));
const inProject = (path) => join(project, path);
const write = (path, text) => writeFileSync(inProject(path), text);

// Only what `npm pack` would take.
const installed = inProject("node_modules/afterglow-museum");
mkdirSync(installed, { recursive: true });
cpSync(inRepo("package.json"), join(installed, "package.json"));
const { files } = JSON.parse(readFileSync(inRepo("package.json")));
for (const path of files)
  cpSync(inRepo(path), join(installed, path), { recursive: true });

mkdirSync(inProject("built"));
const museum = await openMuseum({ site: inProject("built") });
after(async () => {
  await museum.close();
  rmSync(project, { recursive: true });
});

const POST = `<!doctype html><meta charset="utf-8"><title>A post</title>
<afterglow-exhibit id="maze" name="mouse" console="none" script="deposit 7000 123" style="width: 200px"></afterglow-exhibit>
<afterglow-value for="maze" of="7000"></afterglow-value>
<afterglow-button for="maze" script="deposit 7000 456">Change it</afterglow-button>
<afterglow-part for="maze" show="tac" bits="0 16"></afterglow-part>
<afterglow-exhibit name="pdp1"><pre>Stop\n100/\ngo,\thlt\nstart go\n</pre></afterglow-exhibit>`;

write("package.json", '{ "type": "module" }');
write(
  "main.js",
  'import "afterglow-museum";\nwindow.wasDefined = !!customElements.get("afterglow-part");\n',
);

/** Its files are all that is served, and under a sub-path. */
async function checkPost(folder) {
  const visit = await museum.visit(`${folder}/`);
  const { page } = visit;
  assert.ok(await page.evaluate(() => window.wasDefined));
  await visit.tick(0.1);
  await visit.sees("000123");
  await visit.press("Change it");
  await visit.sees("000456");
  await page.getByRole("switch").nth(1).waitFor();
  await visit.sees("1 word of memory");
  await visit.tick(0.5);
  assert.ok((await visit.lit(0, 0, 255)) > 100);
  // Only the room's look paints the panel's housing, so that has come as a style sheet.
  const housing = await page
    .locator(".bezel")
    .last()
    .evaluate((bezel) => getComputedStyle(bezel).getPropertyValue("--face"));
  assert.equal(housing, "#1f6f9c");
  await visit.open("embed");
  await visit.sees("bundled into its page");
}

test("a page of figures works when Vite has built it", async () => {
  write("index.html", `${POST}<script type="module" src="./main.js"></script>`);
  const warnings = [];
  const warn = (words) => warnings.push(words);
  await build({
    root: project,
    base: "./",
    configFile: false,
    logLevel: "silent",
    customLogger: { ...createLogger("silent"), warn, warnOnce: warn },
    build: {
      outDir: "built/vite",
      reportCompressedSize: false,
      // Or it would also warn whenever this computer is busy.
      rolldownOptions: { checks: { bundlerTimings: false } },
    },
  });
  assert.deepEqual(warnings, []);
  await checkPost("vite");
});

test("a page of figures works when webpack has built it, with a project's usual rule for style sheets", async () => {
  write(
    "css-loader.cjs",
    "module.exports = (css) => 'export default ' + JSON.stringify(css);",
  );
  const stats = await promisify(webpack)({
    mode: "production",
    context: project,
    entry: "./main.js",
    output: { path: inProject("built/webpack") },
    module: {
      rules: [{ test: /\.css$/, loader: inProject("css-loader.cjs") }],
    },
    // It would take each file that may be fetched for one that must.
    performance: false,
    // Most of its time would go on shortening scripts that are short already.
    optimization: { minimize: false },
  });
  const { errors, warnings } = stats.toJson("errors-warnings");
  assert.deepEqual([...errors, ...warnings], []);
  write(
    "built/webpack/index.html",
    `${POST}<script defer src="main.js"></script>`,
  );
  await checkPost("webpack");
});

test("its types know every element, and compile under strict with nothing skipped", () => {
  write(
    "use.ts",
    `import "afterglow-museum";
    import type * as Afterglow from "afterglow-museum";
    const exhibit: Afterglow.AfterglowExhibit = document.createElement("afterglow-exhibit");
    export const part: Afterglow.AfterglowPart = document.createElement("afterglow-part");
    export const value: Afterglow.AfterglowValue = document.createElement("afterglow-value");
    export const button: Afterglow.AfterglowButton = document.createElement("afterglow-button");
    export const slider: Afterglow.AfterglowSlider = document.createElement("afterglow-slider");
    export const scene: Afterglow.AfterglowScene = document.createElement("afterglow-scene");
    export const check: Afterglow.AfterglowCheck = document.createElement("afterglow-check");
    export const printed: Promise<string> = exhibit.command("examine ac");
    exhibit.addEventListener("scored", ({ detail }) => detail.score.toFixed());
    // @ts-expect-error
    exhibit.open("toolbox");
    // @ts-expect-error
    export const plain: Afterglow.AfterglowPart = document.createElement("div");`,
  );
  for (const resolution of [
    ["--module", "esnext", "--moduleResolution", "bundler"],
    ["--module", "nodenext"],
  ]) {
    const options = [
      "--strict",
      "--noEmit",
      "--skipLibCheck",
      "false",
      "--skipDefaultLibCheck",
      "--lib",
      "es2022,dom",
    ];
    const { status, stdout } = spawnSync(
      inRepo("node_modules/.bin/tsc"),
      [...options, ...resolution, "use.ts"],
      { cwd: project, encoding: "utf8" },
    );
    assert.deepEqual([status, stdout], [0, ""]);
  }
});
