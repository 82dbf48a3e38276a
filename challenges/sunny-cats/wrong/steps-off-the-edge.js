function seat(floor) {
  const cats = [];
  for (let row = 0; row <= floor.length; row += 2)
    for (let column = 0; column <= floor.length; column += 2) cats.push([row, column]);
  return cats;
}
