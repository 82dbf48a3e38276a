/** Sets the key as the map's newest, and drops the oldest once there are more than `limit`. */
export function keepRecent<Value>(map: Map<string, Value>, key: string, value: Value, limit: number): void {
  map.delete(key);
  map.set(key, value);
  if (map.size > limit) map.delete(map.keys().next().value as string);
}
