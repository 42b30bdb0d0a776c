package dev.treenode.testing;

import dev.treenode.Meta;
import dev.treenode.Origin;
import dev.treenode.Tag;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.time.Year;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.TreeMap;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Writes plain values and the names of classes as Java source, and collects their imports. */
final class Literals {
  /** A class file holds 65,535 bytes of a constant, and a character takes up to three. */
  private static final int MAX_CONSTANT = 20_000;

  private final Map<String, Class<?>> imported = new TreeMap<>();

  String imports() {
    return imported.values().stream()
        .filter(type -> !List.of("", "java.lang").contains(type.getPackageName()))
        .map(type -> "import " + type.getName() + ";\n")
        .sorted()
        .collect(Collectors.joining());
  }

  /** Returns a class's name from its outermost class on, with its package if that name is taken. */
  String name(Class<?> type) {
    if (type.isArray()) {
      return name(type.componentType()) + "[]";
    } else if (type.getDeclaringClass() != null) {
      return name(type.getDeclaringClass()) + "." + type.getSimpleName();
    }
    boolean isOurs =
        !type.isPrimitive() && imported.computeIfAbsent(type.getSimpleName(), free -> type) == type;
    return isOurs ? type.getSimpleName() : type.getName();
  }

  String call(Class<?> owner, String method, String arguments) {
    return name(owner) + "." + method + "(" + arguments + ")";
  }

  /** The cast picks among overloads, and keeps a null from being taken as an array of varargs. */
  String nullOf(JavaType type) {
    boolean hasName = !type.isOpen() && type.raw().getCanonicalName() != null;
    return hasName ? "(" + name(type.raw()) + ") null" : "null";
  }

  /** Returns what stands in for a value that cannot be written. */
  String missing(JavaType type, Object value) {
    return nullOf(type) + " /* " + escape(value.toString()).replace("*/", "* /") + " */";
  }

  Optional<String> of(Object value) {
    Class<?> type = value.getClass();
    if (value instanceof String text) {
      return Optional.of(text(text));
    } else if (value instanceof Character letter) {
      return Optional.of(letter == '\'' ? "'\\''" : "'" + escape(letter.toString()) + "'");
    } else if (value instanceof Boolean || value instanceof Integer) {
      return Optional.of(value.toString());
    } else if (value instanceof Long) {
      return Optional.of(value + "L");
    } else if (value instanceof Byte || value instanceof Short) {
      return Optional.of("(" + type.getSimpleName().toLowerCase(Locale.ROOT) + ") " + value);
    } else if (value instanceof Double || value instanceof Float) {
      return Optional.of(real((Number) value));
    } else if (value instanceof BigInteger || value instanceof BigDecimal) {
      return Optional.of("new " + name(type) + "(" + text(value.toString()) + ")");
    } else if (value instanceof Enum<?> constant) {
      return Optional.of(name(constant.getDeclaringClass()) + "." + constant.name());
    } else if (value instanceof Class<?> named && named.getCanonicalName() != null) {
      return Optional.of(name(named) + ".class");
    } else if (value instanceof UUID) {
      return Optional.of(call(type, "fromString", text(value.toString())));
    } else if (value instanceof Year year) {
      // These two cannot parse all that they print.
      return Optional.of(call(type, "of", year.toString()));
    } else if (value instanceof YearMonth month) {
      return Optional.of(call(type, "of", month.getYear() + ", " + month.getMonthValue()));
    } else if (type.getPackageName().equals("java.time") && hasParse(type)) {
      return Optional.of(call(type, "parse", text(value.toString())));
    } else if (value instanceof OptionalInt number) {
      return Optional.of(optional(type, number.stream().boxed()));
    } else if (value instanceof OptionalLong number) {
      return Optional.of(optional(type, number.stream().boxed()));
    } else if (value instanceof OptionalDouble number) {
      return Optional.of(optional(type, number.stream().boxed()));
    } else if (value instanceof Origin origin) {
      return Optional.of(origin(origin));
    }
    return value instanceof Meta meta ? Optional.of(meta(meta)) : Optional.empty();
  }

  private static boolean hasParse(Class<?> type) {
    return Stream.of(type.getMethods()).anyMatch(method -> method.getName().equals("parse"));
  }

  private String optional(Class<?> type, Stream<?> content) {
    return content
        .findAny()
        .flatMap(this::of)
        .map(text -> call(type, "of", text))
        .orElseGet(() -> call(type, "empty", ""));
  }

  private String real(Number number) {
    double real = number.doubleValue();
    if (Double.isFinite(real)) {
      return number + (number instanceof Float ? "f" : "");
    }
    return name(number.getClass())
        + (Double.isNaN(real) ? ".NaN" : real > 0 ? ".POSITIVE_INFINITY" : ".NEGATIVE_INFINITY");
  }

  private String origin(Origin origin) {
    StringBuilder text = new StringBuilder(name(Origin.class)).append(".NONE");
    if (origin.line().isPresent()) {
      text.append(
          ".withPosition("
              + origin.line().getAsInt()
              + ", "
              + origin.startPosition().orElseThrow()
              + ")");
    }
    if (origin.startOffset().isPresent()) {
      text.append(
          ".withOffsets("
              + origin.startOffset().getAsInt()
              + ", "
              + origin.endOffset().orElseThrow()
              + ")");
    }
    origin.sourceName().ifPresent(name -> text.append(".withSourceName(" + text(name) + ")"));
    return text.toString();
  }

  private String meta(Meta meta) {
    StringBuilder text =
        new StringBuilder(
            meta.origin().equals(Origin.NONE)
                ? name(Meta.class) + ".NONE"
                : call(Meta.class, "of", origin(meta.origin())));
    meta.tags()
        .forEach(
            (tag, value) ->
                text.append(
                    ".withTag(new %s<>(%s, %s.class), %s)"
                        .formatted(
                            name(Tag.class),
                            text(tag.name()),
                            name(tag.type()),
                            of(value).orElseGet(() -> missing(JavaType.of(tag.type()), value)))));
    return text.toString();
  }

  private String text(String text) {
    if (text.length() <= MAX_CONSTANT) {
      return '"' + escape(text) + '"';
    }
    List<String> pieces = new ArrayList<>(List.of("\"\""));
    for (int i = 0; i < text.length(); i += MAX_CONSTANT) {
      pieces.add(text(text.substring(i, Math.min(text.length(), i + MAX_CONSTANT))));
    }
    return call(String.class, "join", String.join(", ", pieces));
  }

  /** Leaves only ASCII, so that a log's encoding cannot change the text. */
  private static String escape(String text) {
    StringBuilder escaped = new StringBuilder();
    for (int i = 0; i < text.length(); i++) {
      char letter = text.charAt(i);
      int named = "\\\"\n\r\t".indexOf(letter);
      if (letter == '\\' && i > 0 && Character.isHighSurrogate(text.charAt(i - 1))) {
        // After half a surrogate pair, javac 17 misreads a doubled backslash.
        escaped.append("\\134");
      } else if (named >= 0) {
        escaped.append('\\').append("\\\"nrt".charAt(named));
      } else if (letter < ' ' || letter > '~') {
        escaped.append("\\u").append(HexFormat.of().toHexDigits(letter));
      } else {
        escaped.append(letter);
      }
    }
    return escaped.toString();
  }
}
