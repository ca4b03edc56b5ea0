// The finer cause of a failure to load, and its cure. It is fetched only once something has failed.

import type { LoadFailure } from "../common/failure.ts";

const EMPTY_WASM = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0);
/** Declares one type of function, which takes a 128-bit vector. */
const SIMD_WASM = Uint8Array.of(...EMPTY_WASM, 1, 5, 1, 96, 1, 123, 0);

/** An exhibit that has not loaded has no style sheet, so this is all that its failure has. */
const LOOK = new CSSStyleSheet();
LOOK.replaceSync(`.waiting p { max-width: 36em; margin-inline: auto; padding-inline: 1em }
.waiting button { padding: 0.6em 1.2em; border: 0; border-radius: 7px; background: #c4dd6b; color: #0c0e0f; font: inherit; cursor: pointer }
[role=alert] br + button { margin-top: 0.8em }`);

const CUT_OFF = "It is cut off, or not the file expected";
const REPLACED =
  "If this network has a sign-in page, sign in. Otherwise try again, or tell the site's owner";

function ofStatus(url: URL, status: number): string {
  if (status === 404 && url.pathname.endsWith("/exhibit.json"))
    return 'Check the name: the element needs that of an exhibit, such as name="mouse"';
  if (status === 404 || status === 410) return "Check the name";
  if (status === 401 || status === 403)
    return "The file is not public: tell the site's owner";
  return "Try again in a while";
}

function ofUnreachable(url: URL): string {
  if (url.origin === origin)
    return "Check the connection; this page's policy must also allow it in connect-src";
  return "Check the connection; another site must also send Access-Control-Allow-Origin, and this page's policy must allow it in connect-src";
}

async function ofWasm(cause: unknown): Promise<string> {
  if (typeof WebAssembly === "undefined")
    return "WebAssembly is turned off in this browser: allow it for this site";
  try {
    await WebAssembly.compile(EMPTY_WASM);
  } catch {
    return "This page's policy forbids WebAssembly: add 'wasm-unsafe-eval' to its script-src";
  }
  if (!WebAssembly.validate(SIMD_WASM))
    return "This browser lacks WebAssembly SIMD: update the browser";
  if ((cause as Error).name === "CompileError") return `${CUT_OFF}: try again`;
  if ((cause as Error).name === "LinkError")
    return "It is from another release than its script: reload the page";
  return `The browser says “${cause}”`;
}

/** The script could be downloaded just after it failed, so the line is not broken. */
function ofScript(cause: unknown): string {
  if ((cause as Error).name === "SyntaxError") return `${CUT_OFF}: try again`;
  return "Try again. If that fails, this page's policy must allow it in script-src, and its server must send it as JavaScript";
}

async function cureOf({ url, fault, cause }: LoadFailure): Promise<string> {
  switch (fault) {
    case "you are offline":
      return "Connect, and try again";
    case "it cannot be reached":
      return ofUnreachable(url);
    case "it has stalled":
      return "Check the connection, and try again";
    case "it is cut off, or not the file expected":
      return REPLACED;
    case "it would not run":
      return url.pathname.endsWith(".js") ? ofScript(cause) : ofWasm(cause);
    default:
      return ofStatus(url, Number(fault.replace(/\D+/, "")));
  }
}

export async function addCure(
  words: Text,
  failure: LoadFailure,
): Promise<void> {
  const root = words.getRootNode();
  if (root instanceof ShadowRoot && !root.adoptedStyleSheets.includes(LOOK))
    root.adoptedStyleSheets.push(LOOK);
  words.appendData(` ${failure.cure ?? (await cureOf(failure))}.`);
}
