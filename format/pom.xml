<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.treenode</groupId>
    <artifactId>treenode-parent</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>treenode-format</artifactId>
  <name>treenode-format</name>
  <description>The format of saved trees, which treenode-jackson and treenode-jackson3 bind.</description>

  <dependencies>
    <dependency>
      <groupId>dev.treenode</groupId>
      <artifactId>treenode-runtime</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
    </plugins>
  </build>
</project>
