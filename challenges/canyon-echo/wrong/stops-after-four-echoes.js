for (const shout of process.argv.slice(2)) {
  const lengths = [1, 2, 3, 4].map((halvings) => shout.length >> halvings).filter(Boolean);
  const echoes = lengths.map((length) => ` ${shout.slice(-length).toLowerCase()}...`);
  console.log(`${shout}...${echoes.join("")}`);
}
