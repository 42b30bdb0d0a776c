<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.treenode</groupId>
    <artifactId>treenode-parent</artifactId>
    <version>0.3.0</version>
  </parent>
  <artifactId>treenode-runtime</artifactId>
  <name>treenode-runtime</name>
  <description>The annotations, TreeNode and every traversal. Needs only the JDK.</description>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <configuration>
          <!-- Given this file, JDK 25 would show every exported package. -->
          <sourceFileExcludes>module-info.java</sourceFileExcludes>
          <excludePackageNames>dev.treenode.internal:dev.treenode.internal.*:dev.treenode.spi</excludePackageNames>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
