import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;

/**
 * A build step that gives the {@code @NullMarked} on each package class retention.
 *
 * <p>{@code jdeps} fails on a jar if an annotation that reflection can see is missing, and users
 * need not have JSpecify. With class retention, compilers and nullness checkers still read it.
 */
final class HideNullMarked {
  private HideNullMarked() {}

  /** Takes the folder of a module's classes. */
  public static void main(String[] args) throws IOException {
    try (Stream<Path> files = Files.walk(Path.of(args[0]))) {
      for (Path file : files.filter(each -> each.endsWith("package-info.class")).toList()) {
        // The two attributes differ only in their names, and a class file holds no offsets.
        String bytes =
            Files.readString(file, ISO_8859_1)
                .replace(
                    constant("RuntimeVisibleAnnotations"), constant("RuntimeInvisibleAnnotations"));
        Files.writeString(file, bytes, ISO_8859_1);
      }
    }
  }

  /** Returns a short name as the constant pool holds it, after two bytes of length. */
  private static String constant(String name) {
    return "\0" + (char) name.length() + name;
  }
}
