package golf;

import java.lang.reflect.*;
import java.math.*;
import java.util.*;
import java.util.stream.*;

/** Turns the judge's values into whatever types a method declares, and results into JSON. */
class Values {
  static class Misfit extends RuntimeException {
    Misfit(String message) { super(message); }
  }

  /** A Long, a Double, a Boolean, a String, or a List of them. */
  static Object parse(Iterator<String> words) {
    String kind = words.next(), word = words.next();
    if (kind.equals("I")) return Long.valueOf(word);
    if (kind.equals("D")) return Double.valueOf(word);
    if (kind.equals("B")) return word.equals("1");
    var items = new ArrayList<Object>();
    var text = new StringBuilder();
    for (int left = Integer.parseInt(word); left > 0; left--) {
      if (kind.equals("L")) items.add(parse(words));
      else text.appendCodePoint(Integer.parseInt(words.next()));
    }
    return kind.equals("L") ? items : text.toString();
  }

  static Object convert(Object value, Type type) {
    Class<?> raw = rawClass(type);
    Object result = value instanceof List<?> items ? convertList(items, type, raw) : convertScalar(value, raw);
    if (result == null) throw new Misfit("a parameter of type " + type.getTypeName() + " cannot take this input");
    return result;
  }

  private static Class<?> rawClass(Type type) {
    if (type instanceof ParameterizedType generic) return rawClass(generic.getRawType());
    if (type instanceof GenericArrayType array) return rawClass(array.getGenericComponentType()).arrayType();
    return type instanceof Class<?> plain ? plain : Object.class;
  }

  private static Object convertScalar(Object value, Class<?> type) {
    if (value instanceof Long whole) {
      boolean isSmall = whole == whole.intValue();
      if (isSmall && (type == int.class || type == Integer.class || type == Object.class)) return whole.intValue();
      if (type == long.class) return whole;
      if (type == BigInteger.class) return BigInteger.valueOf(whole);
    }
    if (value instanceof Number number) {
      if (type == double.class || type == Double.class) return number.doubleValue();
      if (type == float.class || type == Float.class) return number.floatValue();
      if (type == BigDecimal.class) return new BigDecimal(number.toString());
    }
    if (value instanceof String text) {
      if (type == StringBuilder.class) return new StringBuilder(text);
      if (type == StringBuffer.class) return new StringBuffer(text);
      if (text.length() == 1 && (type == char.class || type == Character.class)) return text.charAt(0);
    }
    return type.isInstance(value) || (type == boolean.class && value instanceof Boolean) ? value : null;
  }

  private static Object convertList(List<?> items, Type type, Class<?> raw) {
    if (raw == char[].class && items.stream().allMatch(item -> item instanceof String)) {
      return items.stream().map(Object::toString).collect(Collectors.joining()).toCharArray();
    }
    if (raw.isArray()) {
      Type itemType = type instanceof GenericArrayType array ? array.getGenericComponentType() : raw.getComponentType();
      Object array = Array.newInstance(raw.getComponentType(), items.size());
      for (int at = 0; at < items.size(); at++) Array.set(array, at, convert(items.get(at), itemType));
      return array;
    }
    if (raw == IntStream.class) return IntStream.of((int[]) convert(items, int[].class));
    Type itemType = type instanceof ParameterizedType generic ? generic.getActualTypeArguments()[0] : Object.class;
    for (List<Object> list : List.<List<Object>>of(new ArrayList<>(), new Stack<>(), new LinkedList<>())) {
      if (!raw.isInstance(list) && raw != Stream.class) continue;
      for (Object item : items) list.add(convert(item, itemType));
      return raw == Stream.class ? list.stream() : list;
    }
    return null;
  }

  static String quote(String text) {
    var json = new StringBuilder("\"");
    for (char unit : text.toCharArray()) {
      if (unit >= ' ' && unit <= '~' && unit != '"' && unit != '\\') json.append(unit);
      else json.append("\\u").append(HexFormat.of().toHexDigits(unit));
    }
    return json.append('"').toString();
  }

  static String encode(Object value) {
    if (value == null || value instanceof Boolean) return String.valueOf(value);
    if (value instanceof Number number && Double.isFinite(number.doubleValue())) return number.toString();
    if (value instanceof char[] chars) return quote(new String(chars));
    if (value instanceof CharSequence || value instanceof Character) return quote(value.toString());
    var json = new StringJoiner(",", "[", "]");
    if (value.getClass().isArray()) {
      for (int at = 0; at < Array.getLength(value); at++) json.add(encode(Array.get(value, at)));
    } else if (value instanceof BaseStream<?, ?> stream) {
      stream.iterator().forEachRemaining(item -> json.add(encode(item)));
    } else if (value instanceof Iterable<?> items && !(value instanceof Set)) {
      for (Object item : items) json.add(encode(item));
    } else {
      boolean isLambda = value.getClass().isSynthetic();
      return "{\"other\":" + quote(isLambda ? "a lambda" : value.toString()) + ",\"callable\":" + isLambda + "}";
    }
    return json.toString();
  }
}
