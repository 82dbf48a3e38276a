function bunting(message) {
  const row = (flag) => message.replace(/\W/g, "    ").replace(/\w/g, flag);
  return [`${"+---".repeat(message.length)}+`, row(" \\$&/"), row("  V ")];
}
