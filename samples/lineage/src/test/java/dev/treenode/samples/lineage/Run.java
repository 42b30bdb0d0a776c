package dev.treenode.samples.lineage;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.util.stream.Stream;

/** One run of the command line. */
record Run(int exit, String out, String err) {
  static Run with(InputStream in, String... args) {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ByteArrayOutputStream err = new ByteArrayOutputStream();
    int exit = new Main(in, out, err).run(args);
    return new Run(exit, out.toString(UTF_8), err.toString(UTF_8));
  }

  static Run on(Object plan) {
    return on(plan, "text");
  }

  static Run on(Object plan, String format, String... options) {
    String[] args =
        Stream.concat(Stream.of("--format", format, "-"), Stream.of(options))
            .toArray(String[]::new);
    return with(new ByteArrayInputStream(plan.toString().getBytes(UTF_8)), args);
  }

  String output() {
    assertThat(err).isEmpty();
    assertThat(exit).isEqualTo(0);
    return out;
  }

  /** Returns the one line of a refusal, which comes with no other output. */
  String refusal() {
    assertThat(exit).isEqualTo(1);
    assertThat(out).isEmpty();
    assertThat(err.lines().toList()).hasSize(1);
    assertThat(err).startsWith("lineage: ");
    return err.substring("lineage: ".length()).strip();
  }
}
