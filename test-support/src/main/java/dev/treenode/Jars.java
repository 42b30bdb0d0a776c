package dev.treenode;

import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;

/** Reads the jars that the build has packaged. */
public final class Jars {
  private Jars() {}

  /** Returns a jar, and its source and Javadoc jars unless the build was told to skip them. */
  public static List<Path> withSourcesAndJavadoc(Path jar) {
    return Stream.of("", "-sources", "-javadoc")
        .map(suffix -> Path.of(jar.toString().replaceFirst("\\.jar$", suffix + ".jar")))
        .filter(each -> each.equals(jar) || Files.exists(each))
        .toList();
  }

  public static List<String> entries(Path jar) throws IOException {
    try (ZipFile zip = new ZipFile(jar.toFile())) {
      return zip.stream().map(ZipEntry::getName).toList();
    }
  }

  public static String text(Path jar, String entry) throws IOException {
    try (FileSystem zip = FileSystems.newFileSystem(jar)) {
      return Files.readString(zip.getPath(entry));
    }
  }
}
