export const MAX_WALKS = 40;

export default function validate(weather: string): string | undefined {
  const isWeather = /^[WD]+$/.test(weather) && weather.length <= MAX_WALKS;
  return isWeather ? undefined : `there must be 1 to ${MAX_WALKS} walks, each W or D`;
}
