(north, south) => {
  let rings = [...north].map((_, bridge) => bridge);
  for (const bank of [north, south]) {
    const open = [];
    [...bank].forEach((bracket, bridge) => {
      if (bracket === "(") return open.push(bridge);
      const [from, to] = [rings[open.shift()], rings[bridge]];
      rings = rings.map((ring) => (ring === from ? to : ring));
    });
  }
  return new Set(rings).size;
};
