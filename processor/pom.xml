<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.treenode</groupId>
    <artifactId>treenode-parent</artifactId>
    <version>0.1.0</version>
  </parent>
  <artifactId>treenode-processor</artifactId>
  <name>treenode-processor</name>
  <description>The annotation processor behind @TreeNodeClass.</description>

  <properties>
    <!-- These tests mostly run compilers, and end before the optimising JIT would repay its work. -->
    <argLine>-XX:TieredStopAtLevel=1 -XX:+UseSerialGC</argLine>
    <!-- The tags of integration tests that wait for a profile. -->
    <analysis.tag>analysis</analysis.tag>
    <build-tool.tag>build-tool</build-tool.tag>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.palantir.javapoet</groupId>
      <artifactId>javapoet</artifactId>
      <version>0.23.0</version>
    </dependency>
    <dependency>
      <groupId>com.google.auto.service</groupId>
      <artifactId>auto-service</artifactId>
      <version>1.1.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>com.google.guava</groupId>
      <artifactId>guava</artifactId>
      <scope>provided</scope>
    </dependency>

    <dependency>
      <groupId>dev.treenode</groupId>
      <artifactId>treenode-test-support</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.treenode</groupId>
      <artifactId>treenode-runtime</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.google.testing.compile</groupId>
      <artifactId>compile-testing</artifactId>
      <version>0.24.0</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.eclipse.jdt</groupId>
      <artifactId>ecj</artifactId>
      <version>3.46.100</version>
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
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <relocations>
                <relocation>
                  <pattern>com.palantir.javapoet</pattern>
                  <shadedPattern>dev.treenode.processor.javapoet</shadedPattern>
                </relocation>
              </relocations>
              <filters>
                <filter>
                  <artifact>com.palantir.javapoet:*</artifact>
                  <excludes>
                    <exclude>META-INF/**</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <manifestEntries>
                    <Automatic-Module-Name>dev.treenode.processor</Automatic-Module-Name>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <artifactId>maven-failsafe-plugin</artifactId>
        <configuration>
          <excludedGroups>${analysis.tag},${build-tool.tag}</excludedGroups>
          <systemPropertyVariables>
            <treenode.version>${project.version}</treenode.version>
            <local.repository>${settings.localRepository}</local.repository>
            <analysis.path>${checks.path}</analysis.path>
          </systemPropertyVariables>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-source-plugin</artifactId>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>checks</id>
      <properties>
        <analysis.tag>nothing</analysis.tag>
      </properties>
    </profile>
    <profile>
      <!-- Builds sample projects with the mvn and gradle on the PATH. -->
      <id>toolchains</id>
      <properties>
        <build-tool.tag>nothing</build-tool.tag>
      </properties>
    </profile>
  </profiles>
</project>
