const echo = (sound) => `${sound}... ${sound.length > 1 ? echo(sound.slice(sound.length / 2).toLowerCase()) : ""}`;

for (const shout of process.argv.slice(2)) console.log(echo(shout));
