// Starts a worker with a solver in it.

import { type Remote, wrap } from "comlink";
import { inMuseum } from "../panel.ts";
import type { Solver } from "./types.ts";

/** A worker must come from the page's own origin, so another's script is imported by a stub. */
function address(): string {
  const script = inMuseum("extras/lab-worker.js");
  if (script.origin === origin) return script.href;
  const stub = `import(${JSON.stringify(script)}).catch(reportError)`;
  return URL.createObjectURL(new Blob([stub], { type: "text/javascript" }));
}

/** The worker lives until `dismissed` is aborted. */
export async function hire(game: string, dismissed: AbortSignal): Promise<Remote<Solver>> {
  const url = address();
  const worker = new Worker(url, { type: url.startsWith("blob:") ? "classic" : "module" });
  dismissed.addEventListener("abort", () => worker.terminate());
  await new Promise((resolve, reject) => {
    worker.onmessage = resolve;
    worker.onerror = (): void =>
      reject(
        new Error("the solver could not start: the page's policy must allow worker-src blob:"),
      );
  }).finally(() => URL.revokeObjectURL(url));
  const paths = [
    "machines/lab.js",
    "machines/lab.wasm",
    ...["zip", "survey", "symbols.json"].map((kind) => `tapes/${game}.${kind}`),
  ];
  return (await wrap<(addresses: string[]) => unknown>(worker)(
    paths.map((path) => inMuseum(path).href),
  )) as Remote<Solver>;
}
