<?xml version="1.0" encoding="UTF-8"?>
<!-- The jars that RedissonPeer.java runs on. Nothing is built from this. -->
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>
  <groupId>dev.tenure</groupId>
  <artifactId>redis-test-jars</artifactId>
  <version>0</version>
  <packaging>pom</packaging>

  <dependencies>
    <dependency>
      <groupId>org.redisson</groupId>
      <artifactId>redisson</artifactId>
      <version>4.9.0</version>
    </dependency>
  </dependencies>
</project>
