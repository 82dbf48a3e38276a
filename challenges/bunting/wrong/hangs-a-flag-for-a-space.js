(message) => [`${"+---".repeat(message.length)}+`, message.replace(/./g, " \\$&/"), "  V ".repeat(message.length)];
