function say(number: number): string {
  const fizz = number % 3 === 0 ? "Fizz" : "";
  const buzz = number % 5 === 0 ? "Buzz" : "";
  return fizz + buzz || String(number);
}

export default function fizzBuzz(): string {
  return Array.from({ length: 100 }, (_, index) => say(index + 1)).join("\n");
}
