export default function validate(sett: string): string | undefined {
  return /^[0-7]{2,12}$/.test(sett) ? undefined : "the sett must be 2 to 12 digits, each from 0 to 7";
}
