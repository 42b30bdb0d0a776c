<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.treenode</groupId>
    <artifactId>treenode-samples</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>treenode-sample-adoption</artifactId>
  <description>Trees from other projects' jars, adopted without editing them.</description>

  <properties>
    <!-- What AutoValue, Immutables and MapStruct generate for the tests is exempt. -->
    <errorprone.options>-XepExcludedPaths:.*/generated-test-sources/.*</errorprone.options>
  </properties>

  <dependencies>
    <dependency>
      <groupId>org.apache.iceberg</groupId>
      <artifactId>iceberg-api</artifactId>
      <version>1.10.1</version>
    </dependency>
    <dependency>
      <groupId>dev.cel</groupId>
      <artifactId>cel</artifactId>
      <version>0.11.1</version>
    </dependency>
    <dependency>
      <!-- A release for Java 17. -->
      <groupId>io.trino</groupId>
      <artifactId>trino-parser</artifactId>
      <version>435</version>
    </dependency>
    <dependency>
      <groupId>io.substrait</groupId>
      <artifactId>core</artifactId>
      <version>0.89.1</version>
    </dependency>
    <dependency>
      <!-- Substrait's classes have its annotations, and javac warns without them. -->
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
    </dependency>
    <dependency>
      <groupId>io.vavr</groupId>
      <artifactId>vavr</artifactId>
      <version>0.10.7</version>
    </dependency>
    <dependency>
      <groupId>org.eclipse.collections</groupId>
      <artifactId>eclipse-collections</artifactId>
      <version>13.0.0</version>
    </dependency>
    <dependency>
      <groupId>org.pcollections</groupId>
      <artifactId>pcollections</artifactId>
      <version>5.0.0</version>
    </dependency>
    <dependency>
      <groupId>com.google.auto.value</groupId>
      <artifactId>auto-value</artifactId>
      <version>1.11.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.immutables</groupId>
      <artifactId>value</artifactId>
      <version>2.12.2</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.mapstruct</groupId>
      <artifactId>mapstruct</artifactId>
      <version>1.6.3</version>
    </dependency>
    <dependency>
      <groupId>org.mapstruct</groupId>
      <artifactId>mapstruct-processor</artifactId>
      <version>1.6.3</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>dev.treenode</groupId>
      <artifactId>treenode-testing</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
