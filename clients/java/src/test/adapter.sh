#!/bin/sh
# Starts the conformance adapter. `make adapter-java` copies this to build/adapter.
target=$(dirname "$0")/../target
exec java --enable-native-access=ALL-UNNAMED -Xmx128m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 \
  -cp "$target/test-classes:$target/classes:$(cat "$target/classpath")" dev.tenure.adapter.Adapter
