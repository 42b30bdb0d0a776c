<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.treenode</groupId>
    <artifactId>treenode-parent</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>treenode-samples</artifactId>
  <packaging>pom</packaging>
  <description>Real programs on the public API.</description>

  <modules>
    <module>quickstart</module>
    <module>sql</module>
    <module>lineage</module>
    <module>language</module>
  </modules>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.treenode</groupId>
      <artifactId>treenode-runtime</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.treenode</groupId>
      <artifactId>treenode-processor</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <!-- Modules that download Spark, Calcite, Flink or other large peers. -->
      <id>peers</id>
      <modules>
        <module>adoption</module>
        <module>benchmarks</module>
        <module>lineage-sql</module>
        <module>catalyst-parity</module>
      </modules>
    </profile>
  </profiles>
</project>
