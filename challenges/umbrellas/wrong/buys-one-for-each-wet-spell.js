(weather) => weather.match(/W+/g)?.length ?? 0;
