<?xml version="1.0" encoding="UTF-8"?>
<!-- Takes the plugins that the outer build has downloaded, without writing to its repository. -->
<settings>
  <profiles>
    <profile>
      <id>downloads</id>
      <activation>
        <activeByDefault>true</activeByDefault>
      </activation>
      <pluginRepositories>
        <pluginRepository>
          <id>downloads</id>
          <url>DOWNLOADS</url>
          <releases>
            <checksumPolicy>ignore</checksumPolicy>
          </releases>
        </pluginRepository>
      </pluginRepositories>
    </profile>
  </profiles>
</settings>
