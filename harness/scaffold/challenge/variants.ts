/** Each source in the list is judged too. Without `fails`, it must pass; with `language`, it runs in that one. */
export default function variants(source: string, _language: string) {
  const characters = [...source];
  return characters.map((_, gone) => ({
    source: characters.filter((_, at) => at !== gone).join(""),
    note: `without character ${gone + 1}`,
    fails: true,
  }));
}
