(north, south) => [...north].filter((bracket, bridge) => bracket === ")" && south[bridge] === ")").length;
