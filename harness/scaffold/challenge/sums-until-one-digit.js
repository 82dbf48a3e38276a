// A plausible mistake. golf verify fails unless some case rejects every file in wrong/.
(n) => (n === 0 ? 0 : 1 + ((n - 1) % 9));
