(rounds, best, worst, total) => (rounds === 2 ? [best, worst] : [best, worst, total - best - worst]);
