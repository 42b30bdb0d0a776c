package dev.treenode.processor;

import static com.google.common.truth.Truth.assertThat;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

/**
 * A family's package names its seed. They are compiled together, as a compiler is slow to start.
 * {@code -Dfamilies.first} and {@code -Dfamilies.count} choose others.
 */
class RandomFamiliesTest {
  @Test
  void everyFamilyCompilesToTheSameBytesAndObeysTheLaws() throws Throwable {
    long first = Long.getLong("families.first", 0);
    List<RandomFamily> families =
        LongStream.range(first, first + Long.getLong("families.count", 24))
            .mapToObj(RandomFamily::new)
            .toList();
    Map<String, String> sources = new TreeMap<>();
    families.forEach(family -> sources.putAll(family.sources()));
    List<Path> files = Build.save(sources);

    Build javac = Build.of(Toolchain.JAVAC, files).clean();
    Build ecj = Build.of(Toolchain.ECJ, files).clean();

    for (RandomFamily family : families) {
      javac.run(family.checkClass());
      ecj.run(family.checkClass());
    }
    assertThat(ecj.generated()).containsExactlyEntriesIn(javac.generated());
  }
}
