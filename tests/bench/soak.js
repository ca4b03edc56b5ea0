// `cargo xtask soak`.

import { openMuseum } from "../browser/museum.js";
import { report } from "./report.js";
import { soak } from "./soaking.js";

const museum = await openMuseum({ paints: true });
const hours = Number(process.argv[2]);
const { changes, megabytes } = await soak(museum, hours);
// It throws if any page has.
await museum.close();
console.log(
  `${hours} emulated hours, ${changes} changes of exhibit, and no errors`,
);
console.log(
  `Megabytes after each round: ${megabytes.map((size) => size.toFixed(0)).join(" ")}`,
);
const growth = megabytes.at(-1) / megabytes[megabytes.length >> 1] - 1;
report(
  "Growth over the second half",
  `${(100 * growth).toFixed(1)}% of at most 10`,
  growth <= 0.1,
);
