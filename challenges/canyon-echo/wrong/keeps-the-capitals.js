const echo = (sound) => sound && `${sound}... ${echo(sound.slice(Math.ceil(sound.length / 2)))}`;

for (const shout of process.argv.slice(2)) console.log(echo(shout));
