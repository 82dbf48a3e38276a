function changes(word) {
  let [count, isLeft] = [0, true];
  for (const letter of word) {
    if ("qwertasdfgzxcvb".includes(letter) === isLeft) continue;
    isLeft = !isLeft;
    count++;
  }
  return count;
}
