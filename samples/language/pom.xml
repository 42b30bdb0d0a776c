<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.treenode</groupId>
    <artifactId>treenode-samples</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>treenode-sample-language</artifactId>
  <description>A small imperative language and its compiler passes.</description>

  <dependencies>
    <dependency>
      <groupId>dev.treenode</groupId>
      <artifactId>treenode-testing</artifactId>
      <scope>test</scope>
    </dependency>
  </dependencies>
</project>
