export default function umbrellasBought(weather: string): number {
  let bought = 0;
  let here = 0;
  let there = 0;
  for (const walk of weather) {
    if (walk === "W") {
      if (here > 0) here--;
      else bought++;
      there++;
    }
    [here, there] = [there, here];
  }
  return bought;
}
