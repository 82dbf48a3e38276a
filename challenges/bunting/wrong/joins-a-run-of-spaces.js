function bunting(message) {
  const row = (flag) => message.replace(/ +/g, "    ").replace(/\S/g, flag);
  return [`${"+---".repeat(message.length)}+`, row(" \\$&/"), row("  V ")];
}
