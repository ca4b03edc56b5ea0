// Transactions that a page does not take with it when it is left.
//
// Safari freezes a page that it keeps for the Back button, with any transaction still open. Every
// later page would wait for that one for ever. So it is called off, and done again if the page comes back.

/** What `idb` gives. */
interface Transaction {
  abort(): void;
  done: Promise<void>;
}

/** Those that have begun and not ended. One that is called off is taken out at once. */
const underWay = new Set<Transaction>();
/** While the page is frozen, this is kept when it comes back. */
let comeback: Promise<unknown> | undefined;

function abort(tables: Transaction): void {
  try {
    tables.abort();
  } catch {
    // It is ending already.
  }
}

function callOff({ persisted }: PageTransitionEvent): void {
  if (!persisted) return;
  comeback = new Promise((resolve) =>
    addEventListener("pageshow", resolve, { once: true }),
  ).then(() => {
    comeback = undefined;
  });
  for (const tables of underWay) abort(tables);
  underWay.clear();
}

/** All of `action` is done, or none. It may be begun more than once. */
export async function transact<Tables extends Transaction, Result>(
  begin: () => Tables,
  action: (tables: Tables) => Promise<Result>,
): Promise<Result> {
  // A listener is added only once.
  addEventListener("pagehide", callOff);
  while (comeback) await comeback;
  const tables = begin();
  underWay.add(tables);
  try {
    const [result] = await Promise.all([action(tables), tables.done]);
    return result;
  } catch (problem) {
    if (!underWay.has(tables)) return transact(begin, action);
    abort(tables);
    throw problem;
  } finally {
    underWay.delete(tables);
  }
}
