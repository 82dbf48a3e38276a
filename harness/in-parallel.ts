/** Works through the items in order, `width` at a time. After a throw no more are started, and the rest are awaited. */
export async function inParallel<Item>(
  items: readonly Item[],
  width: number,
  work: (item: Item) => Promise<void>,
) {
  let next = 0;
  const lanes = Array.from({ length: Math.min(width, items.length) }, async () => {
    try {
      while (next < items.length) await work(items[next++] as Item);
    } finally {
      next = items.length;
    }
  });
  for (const lane of await Promise.allSettled(lanes)) if (lane.status === "rejected") throw lane.reason;
}
