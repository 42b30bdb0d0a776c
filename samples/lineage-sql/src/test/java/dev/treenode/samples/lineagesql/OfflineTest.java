package dev.treenode.samples.lineagesql;

import static com.google.common.truth.Truth.assertThat;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.channels.ServerSocketChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarOutputStream;
import javax.tools.ToolProvider;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** A script causes no job, connection or file, and only {@code --jar} loads code. */
class OfflineTest {
  @TempDir Path directory;

  @Test
  @Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
  void nothingThatAScriptNamesIsContactedOrWritten() throws IOException {
    try (ServerSocketChannel server = ServerSocketChannel.open()) {
      server
          .bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0))
          .configureBlocking(false);
      String script =
          """
          SET 'execution.target' = 'remote';
          SET 'rest.address' = 'HOST'; SET 'rest.port' = 'PORT';
          ADD JAR 'http://HOST:PORT/a.jar';
          LOAD MODULE hive; USE MODULES core; UNLOAD MODULE offline;
          CREATE CATALOG c WITH ('type' = 'jdbc', 'base-url' = 'jdbc:mysql://HOST:PORT');
          CREATE TEMPORARY FUNCTION f AS 'a.F' USING JAR 'http://HOST:PORT/f.jar';
          CREATE TEMPORARY SYSTEM FUNCTION g AS 'a.G' USING JAR 'http://HOST:PORT/g.jar';
          CREATE FUNCTION h AS 'dev.treenode.samples.lineagesql.plans.StubFunctions$Shout'
            USING JAR 'http://HOST:PORT/h.jar';
          CREATE MODEL m INPUT (t STRING) OUTPUT (label STRING)
            WITH ('provider' = 'openai', 'endpoint' = 'http://HOST:PORT');
          CREATE TABLE k (t STRING, p INT METADATA FROM 'partition')
            WITH ('connector' = 'kafka', 'properties.bootstrap.servers' = 'HOST:PORT');
          CREATE TABLE c.d.o (a STRING, p INT) WITH ('connector' = 'filesystem', 'path' = 'DIR/o');
          COMPILE AND EXECUTE PLAN 'DIR/plan.json' FOR
            INSERT INTO c.d.o SELECT h(label), p FROM ML_PREDICT(TABLE k, MODEL m, DESCRIPTOR(t));
          SELECT * FROM k; ANALYZE TABLE c.d.o COMPUTE STATISTICS; TRUNCATE TABLE c.d.o;
          CALL c.sys.compact('d.o'); SHOW JOBS; STOP JOB 'j';
          """
              .replace("HOST", InetAddress.getLoopbackAddress().getHostAddress())
              .replace("PORT", String.valueOf(server.socket().getLocalPort()))
              .replace("DIR", directory.toString());

      assertThat(ScriptRun.of(script).lines()).containsExactly("c.d.o.a <- k.t", "c.d.o.p <- k.p");
      assertThat(server.accept()).isNull();
      assertThat(directory.toFile().list()).isEmpty();
    }
  }

  @Test
  void aJarSuppliesFunctionsAndNoConnectors() throws IOException {
    String jar = jarWithAFunction().toString();
    String script =
        "CREATE FUNCTION mask AS 'Mask'; CREATE TABLE r AS SELECT mask(name) x FROM users";

    assertThat(ScriptRun.inShop(script, "--jar", jar, "--expressions").lines())
        .containsExactly("r.x <- users.name", "  transformation: mask(users.name)");
    assertThat(ScriptRun.inShop("ADD JAR '" + jar + "'; " + script).err())
        .contains("the class Mask of the function mask is missing");
    assertThat(ScriptRun.inShop(script, "--jar", "example.sql").refusal())
        .isEqualTo("example.sql is not a jar");
  }

  /** The jar also names factories that do not exist, so that any search for them fails. */
  private Path jarWithAFunction() throws IOException {
    Path source =
        Files.writeString(
            directory.resolve("Mask.java"),
            """
            public class Mask extends org.apache.flink.table.functions.ScalarFunction {
              public String eval(String text) { return "***"; }
            }
            """);
    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", source.toString()))
        .isEqualTo(0);
    Path jar = directory.resolve("mask.jar");
    try (JarOutputStream out = new JarOutputStream(Files.newOutputStream(jar))) {
      out.putNextEntry(new JarEntry("Mask.class"));
      Files.copy(directory.resolve("Mask.class"), out);
      for (String service : List.of("factories.Factory", "legacy.factories.TableFactory")) {
        out.putNextEntry(new JarEntry("META-INF/services/org.apache.flink.table." + service));
        out.write("Absent\n".getBytes(UTF_8));
      }
    }
    return jar;
  }
}
