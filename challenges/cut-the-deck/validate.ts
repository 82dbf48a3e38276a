export default function validate(deck: string): string | undefined {
  return /^([A-Za-z]{2}){1,26}$/.test(deck) ? undefined : "a deck is an even number of letters, 2 to 52";
}
