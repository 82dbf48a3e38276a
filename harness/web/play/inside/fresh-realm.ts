// A worker cannot make a new global object, as Node's driver does for each case. It puts its own back as it was.

// Taken now, and used without iterators or methods, since a solution may have replaced any of those.
const { ownKeys, getOwnPropertyDescriptor, defineProperty, deleteProperty, getPrototypeOf, isExtensible } =
  Reflect;
const { is } = Object;

interface Remembered {
  object: object;
  prototype: object | null;
  keys: (string | symbol)[];
  properties: Record<string | symbol, PropertyDescriptor>;
}

const isObject = (value: unknown): value is object => Object(value) === value;

/** The global object, its members, and their prototypes. */
function builtIns(): Set<object> {
  const members = ownKeys(globalThis).map((name) => Reflect.get(globalThis, name));
  const unnamed = [getPrototypeOf(Uint8Array), getPrototypeOf([].values()), getPrototypeOf(function* () {})];
  const holders = [globalThis, ...members, ...unnamed].filter(isObject);
  return new Set([...holders, ...holders.map((each) => Reflect.get(each, "prototype")).filter(isObject)]);
}

function remember(object: object): Remembered {
  const properties = Object.setPrototypeOf(Object.getOwnPropertyDescriptors(object), null);
  for (const key of ownKeys(properties)) Object.setPrototypeOf(properties[key], null);
  return { object, prototype: getPrototypeOf(object), keys: ownKeys(object), properties };
}

function putBack({ object, prototype, keys, properties }: Remembered): boolean {
  if (!isExtensible(object) || getPrototypeOf(object) !== prototype) return false;
  const present = ownKeys(object);
  for (let at = 0; at < present.length; at++) {
    const key = present[at] as string;
    if (key !== keys[at] && !properties[key] && !deleteProperty(object, key)) return false;
  }
  for (let at = 0; at < keys.length; at++) {
    const key = keys[at] as string;
    const [was, now] = [properties[key] as PropertyDescriptor, getOwnPropertyDescriptor(object, key)];
    const isSame = now && is(now.value, was.value) && now.get === was.get && now.writable === was.writable;
    if (!isSame && !defineProperty(object, key, was)) return false;
  }
  return true;
}

/** Gives a function that puts the built-ins back as they are now. It says whether it could. */
export function rememberRealm(): () => boolean {
  const all = [...builtIns()].filter(isExtensible).map(remember);
  return () => {
    for (let at = 0; at < all.length; at++) if (!putBack(all[at] as Remembered)) return false;
    return true;
  };
}
