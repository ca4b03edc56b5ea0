export function report(what, figure, within = true) {
  console.log(`${what.padEnd(46)}${figure}${within ? "" : "  MISSED"}`);
  if (!within) process.exitCode = 1;
}

/** Seconds that some work takes. */
export async function timed(work) {
  const began = performance.now();
  await work();
  return (performance.now() - began) / 1000;
}
