<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.treenode</groupId>
    <artifactId>treenode-parent</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>treenode-runtime-tests</artifactId>
  <description>Tests of the runtime and the docs, on the public API and generated code.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <!-- Trees of a million levels are much quicker to collect in a large heap with one thread. -->
    <argLine>-XX:+UseSerialGC -Xms1g</argLine>
    <forkCount>2</forkCount>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.treenode</groupId>
      <artifactId>treenode-runtime</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.treenode</groupId>
      <artifactId>treenode-processor</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.treenode</groupId>
      <artifactId>treenode-test-support</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <!-- Flink's default serializer for classes that it does not know. -->
      <groupId>com.esotericsoftware</groupId>
      <artifactId>kryo</artifactId>
      <version>5.6.2</version>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
