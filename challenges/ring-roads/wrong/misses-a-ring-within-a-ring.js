(north, south) => {
  let [open, rings] = [0, 0];
  for (let bridge = 0; bridge < north.length; bridge++) {
    for (const bank of [north, south]) open += bank[bridge] === "(" ? 1 : -1;
    if (open === 0) rings++;
  }
  return rings;
};
