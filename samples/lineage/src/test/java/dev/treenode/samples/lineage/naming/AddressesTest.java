package dev.treenode.samples.lineage.naming;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;
import static java.util.stream.Collectors.joining;

import dev.treenode.samples.lineage.model.Credentials;
import io.openlineage.client.utils.DatasetIdentifier;
import io.openlineage.client.utils.filesystem.FilesystemDatasetUtils;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * Options are written {@code key=value} with spaces between, and a dataset as namespace and name.
 */
class AddressesTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          connector=kafka topic=t properties.bootstrap.servers=SASL_SSL://B:2,a:1 # kafka://a:1 t
          connector=upsert-kafka topic=t;u properties.bootstrap.servers=a:1 # kafka://a:1 t, kafka://a:1 u
          connector=kafka topic=t # kafka t
          connector.type=kafka connector.topic=t connector.properties.bootstrap.servers=a:1 # kafka://a:1 t
          connector.type=jdbc connector.url=jdbc:mysql://h/d connector.table=t # mysql://h:3306 d.t
          connector=mysql-cdc hostname=H database-name=d table-name=t # mysql://h:3306 d.t
          connector=mysql-cdc hostname=h port=1 database-name=d table-name=a|b # mysql://h:1 d.(a|b)
          connector=postgres-cdc hostname=h database-name=d schema-name=s table-name=t # postgres://h:5432 d.s.t
          connector=sqlserver-cdc hostname=h database-name=d table-name=s.t # mssql://h:1433 d.s.t
          connector=oracle-cdc hostname=h database-name=orcl schema-name=s table-name=t # oracle://h:1521 ORCL.S.T
          connector=mongodb-cdc hosts=h database=d collection=c # mongodb://h:27017 d.c
          connector=mongodb uri=mongodb://u:p@h/?w=1 database=d collection=c # mongodb://h:27017 d.c
          connector=filesystem path=s3a://KEY:SE/CRET@b/x/ # s3://b x
          connector=filesystem path=wasbs://c@s.dfs.core.windows.net/x?sig=1 # wasbs://c@s.dfs.core.windows.net x
          connector=hudi path=hdfs://n:8020/a@b # hdfs://n:8020 /a@b
          connector=iceberg uri=thrift://m:9083 catalog-table=x # hive://m:9083 db.x
          connector=jdbc url=nonsense table-name=t # ''
          connector=jdbc url=jdbc:mysql://h/d table-name=(SELECT*FROM(t))q # ''
          connector=elasticsearch-7 hosts=http://h index=i # ''
          """)
  void aConnectorNamesItsDataset(String options, String expected) {
    assertThat(name(parse(options), Map.of())).isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          jdbc:mysql://h/d?user=me@corp&password=a@b/c   # t     # mysql://h:3306 d.t
          jdbc:mysql:loadbalance://me:cHc=@b:2,a:1/d     # `e`.t # mysql://a:1 e.t
          jdbc:postgresql://h/d                          # T     # postgres://h:5432 d.public.t
          jdbc:postgresql://[::1]:1/d?currentSchema=s    # "T"   # postgres://[::1]:1 d.s.T
          jdbc:sqlserver://h;user=me;databaseName=d      # t     # mssql://h:1433 d.dbo.t
          jdbc:sqlserver://h\\one;databaseName=d         # s.t   # mssql://h/one d.s.t
          jdbc:oracle:thin:me/pw@h:1522:sid              # s.t   # oracle://h:1522 SID.S.T
          jdbc:oracle:thin:@//h/svc                      # t     # oracle://h:1521 SVC.T
          jdbc:oracle:thin:@(DESCRIPTION=(ADDRESS=(HOST=h)(PORT=1))(CONNECT_DATA=(SID=x))) # s.t # oracle://h:1 X.S.T
          jdbc:db2://h:1/d:user=me;password=pw;          # s.t   # db2://h:1 D.S.T
          jdbc:trino://h:1/c/s                           # t     # trino://h:1 c.s.t
          """)
  void aJdbcUrlNamesItsDatabase(String url, String table, String expected) {
    assertThat(name(Map.of("connector", "jdbc", "url", url, "table-name", table), Map.of()))
        .isEqualTo(expected);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '#',
      textBlock =
          """
          type=paimon warehouse=file:/lake/ # file /lake/db.db/t
          type=paimon metastore=hive uri=thrift://m # hive://m:9083 db.t
          type=iceberg catalog-type=hadoop warehouse=s3://b # s3://b db/t
          type=iceberg catalog-type=rest uri=https://me:pw@r/api warehouse=prod # https://r prod.db.t
          type=iceberg catalog-impl=x.GlueCatalog glue.id=1 client.region=r # arn:aws:glue:r:1 table/db/t
          type=iceberg catalog-type=glue warehouse=s3://b/w # s3://b w/db.db/t
          type=hudi catalog.path=/h # file /h/db/t
          type=fluss bootstrap.servers=f:9123 # fluss://f:9123 db.t
          type=jdbc base-url=jdbc:postgresql://h:1 # postgres://h:1 db.public.t
          type=hive hive-conf-dir=/conf # ''
          """)
  void aCatalogNamesItsTables(String options, String expected) {
    assertThat(name(Map.of(), parse(options))).isEqualTo(expected);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "s3a://b/x/y/",
        "s3://b",
        "gs://b/k",
        "oss://b/k",
        "hdfs://n:8020/a",
        "hdfs:///a",
        "/a",
        "a/b",
        "file:///a",
        "abfss://c@s.dfs.core.windows.net/p"
      })
  void aFileIsNamedAsByOpenLineagesClient(String path) {
    DatasetIdentifier theirs = FilesystemDatasetUtils.fromLocation(URI.create(path));
    assertThat(name(Map.of("connector", "filesystem", "path", path), Map.of()))
        .isEqualTo(theirs.getNamespace() + " " + theirs.getName());
  }

  @Test
  void noPartOfAnUnescapedPasswordIsKept() {
    Random random = new Random(1);
    for (int i = 0; i < 2_000; i++) {
      String password =
          random
              .ints(1 + random.nextInt(7), 0, 14)
              .mapToObj(n -> "ZZ77@:/?=#,;&%".substring(n, n + 1))
              .collect(joining());
      for (String options :
          List.of(
              "connector=jdbc table-name=t url=jdbc:mysql://ZZ:PW@h/d",
              "connector=jdbc table-name=t url=jdbc:mysql://ZZ:PW@h:1",
              "connector=jdbc table-name=t url=jdbc:mysql://h/d?user=ZZ&password=PW",
              "connector=jdbc table-name=t url=jdbc:sqlserver://h;user=ZZ;password={PW}",
              "connector=jdbc table-name=t url=jdbc:oracle:thin:ZZ/PW@h:1:x",
              "connector=mongodb collection=c uri=mongodb://ZZ:PW@h",
              "connector=kafka topic=t properties.bootstrap.servers=ZZ:PW@h:1",
              "connector=filesystem path=s3://ZZ:PW@b/x")) {
        String filled = options.replace("PW", password);
        assertWithMessage(filled)
            .that(name(parse(filled), Map.of()).replace("27017", ""))
            .doesNotContainMatch("[Zz7]");
      }
    }
  }

  @Test
  void aUrlInATextLosesItsCredentials() {
    assertThat(Credentials.hide("see https://me:p@w@h/x?api_key=k&page=2 or a@b"))
        .isEqualTo("see https://***@h/x?api_key=***&page=2 or a@b");
  }

  private static String name(Map<String, String> table, Map<String, String> catalog) {
    return Addresses.of(List.of("c", "db", "t"), new Options(table), new Options(catalog))
        .datasets()
        .stream()
        .map(dataset -> dataset.namespace() + " " + dataset.name())
        .collect(joining(", "));
  }

  private static Map<String, String> parse(String options) {
    Map<String, String> parsed = new HashMap<>();
    for (String option : options.split(" ", -1)) {
      String[] parts = option.split("=", 2);
      parsed.put(parts[0], parts[1]);
    }
    return parsed;
  }
}
