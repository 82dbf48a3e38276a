(rounds, best, worst, total) => [worst, ...Array.from({ length: rounds - 1 }, (_, index) => best + index)];
