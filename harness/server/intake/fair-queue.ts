/** Golfers take turns, with one job running for each, so none can hold every slot or keep another waiting for long. */
export class FairQueue {
  /** In the order of their turns. */
  private readonly lines = new Map<string, (() => void)[]>();
  private readonly running = new Set<string>();

  constructor(private readonly slots: number) {}

  async run<Result>(golfer: string, work: () => Promise<Result>): Promise<Result> {
    const line = this.lines.get(golfer) ?? [];
    this.lines.set(golfer, line);
    await new Promise<void>((start) => {
      line.push(start);
      this.fillSlots();
    });
    try {
      return await work();
    } finally {
      this.running.delete(golfer);
      this.lines.delete(golfer);
      if (line.length > 0) this.lines.set(golfer, line);
      this.fillSlots();
    }
  }

  private fillSlots(): void {
    for (const [golfer, line] of this.lines) {
      if (this.running.size >= this.slots) return;
      if (this.running.has(golfer)) continue;
      this.running.add(golfer);
      line.shift()?.();
    }
  }
}
