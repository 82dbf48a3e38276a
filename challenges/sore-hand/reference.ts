const LEFT_HAND = "qwertasdfgzxcvb";

export default function handChanges(word: string): number {
  const isLeft = [...word].map((letter) => LEFT_HAND.includes(letter));
  return isLeft.filter((hand, index) => index > 0 && hand !== isLeft[index - 1]).length;
}
