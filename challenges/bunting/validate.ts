export const MAX_LENGTH = 20;

export default function validate(message: string): string | undefined {
  if (!/^[A-Z0-9! ]+$/.test(message) || message.length > MAX_LENGTH)
    return `a message is 1 to ${MAX_LENGTH} capital letters, digits, ! and spaces`;
  return message === message.trim() ? undefined : "a message does not start or end with a space";
}
