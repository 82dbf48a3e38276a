function bought(weather) {
  let [atWork, most] = [0, 0];
  [...weather].forEach((walk, index) => {
    if (walk === "W") atWork += index % 2 ? -1 : 1;
    most = Math.max(most, atWork);
  });
  return most;
}
