// The browser searches with this file too, so it uses nothing of Node's.

/** Text without what a reader overlooks: case, accents and invisible characters. */
export const folded = (text: string) =>
  text
    .normalize("NFKD")
    .replace(/[\u0300-\u036f]|\p{Default_Ignorable_Code_Point}/gu, "")
    .toLowerCase();

/** As `folded`, and without spaces or punctuation, so that "Fizz Buzz", "fizz-buzz" and "fizzbuzz" are alike. */
export const squeezed = (text: string) => folded(text).replace(/[\s\p{P}]/gu, "");
