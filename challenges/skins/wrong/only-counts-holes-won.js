(holes) => [holes.filter(([a, b]) => a < b).length, holes.filter(([a, b]) => a > b).length];
