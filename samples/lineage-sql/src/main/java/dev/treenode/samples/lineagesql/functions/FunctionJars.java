package dev.treenode.samples.lineagesql.functions;

import dev.treenode.samples.lineage.model.PlanException;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Enumeration;
import java.util.List;
import java.util.jar.JarFile;

/** Loads classes from the user's jars, and hides the connectors and catalogs that they offer. */
public final class FunctionJars extends URLClassLoader {
  private FunctionJars(URL[] urls) {
    super(urls, FunctionJars.class.getClassLoader());
  }

  public static URLClassLoader open(List<Path> jars) throws IOException {
    List<URL> urls = new ArrayList<>();
    for (Path jar : jars) {
      // A class loader would pass over a missing or broken jar in silence.
      try {
        new JarFile(jar.toFile()).close();
      } catch (IOException e) {
        throw new PlanException(jar + (Files.exists(jar) ? " is not a jar" : " does not exist"), e);
      }
      urls.add(jar.toUri().toURL());
    }
    return new FunctionJars(urls.toArray(URL[]::new));
  }

  @Override
  public Enumeration<URL> findResources(String name) throws IOException {
    return name.startsWith("META-INF/services/org.apache.flink.")
        ? Collections.emptyEnumeration()
        : super.findResources(name);
  }
}
