export default function outcomes(word: string): string[] {
  const typos = [...word].flatMap((letter, at) => {
    const [before, after] = [word.slice(0, at), word.slice(at + 1)];
    const dropped = before + after;
    const doubled = before + letter + letter + after;
    const swapped = before + after.slice(0, 1) + letter + after.slice(1);
    return [dropped, doubled, swapped];
  });
  return [...new Set(typos)].filter((typo) => typo !== word);
}
