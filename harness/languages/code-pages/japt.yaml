# ETHproductions' Japt counts in ISO 8859-1, as index.html does in github.com/ETHproductions/japt at 9b17a15.
like: latin1
countedOnly: { name: Japt, extensions: [japt], freeFlags: ["*"] }
