JAVA_DIR := clients/java
# Maven's runs are short, so the JVM's quick compiler serves them best.
JAVA_MVN := MAVEN_OPTS="$$MAVEN_OPTS -XX:TieredStopAtLevel=1 -XX:+UseSerialGC" mvn --batch-mode --no-transfer-progress -f $(JAVA_DIR)
java_version = $(shell sed -n 's|.*<$(1).version>\(.*\)</.*|\1|p' $(JAVA_DIR)/pom.xml)
JAVA_PLATFORM := $(if $(filter Darwin,$(shell uname -s)),osx,linux)-$(if $(filter x86_64,$(shell uname -m)),x86_64,aarch_64)
JAVA_PROTOC := $(CACHE)/protoc-$(call java_version,protobuf)-$(JAVA_PLATFORM).exe
JAVA_GRPC_PLUGIN := $(CACHE)/protoc-gen-grpc-java-$(call java_version,grpc)-$(JAVA_PLATFORM).exe
JAVA_CLASSPATH := $(JAVA_DIR)/target/classpath

.PHONY: generate-java build-java lint-java test-java adapter-java

generate: generate-java
lint: lint-java
test: test-java
adapters: adapter-java

$(JAVA_PROTOC): JAVA_TOOL := com.google.protobuf:protoc:$(call java_version,protobuf)
$(JAVA_GRPC_PLUGIN): JAVA_TOOL := io.grpc:protoc-gen-grpc-java:$(call java_version,grpc)
$(JAVA_PROTOC) $(JAVA_GRPC_PLUGIN):
	$(JAVA_MVN) --quiet dependency:copy -Dartifact=$(JAVA_TOOL):exe:$(JAVA_PLATFORM) -DoutputDirectory=$(@D)
	chmod +x $@

# Files that come out the same keep their times, so that nothing is compiled again.
generate-java: $(JAVA_PROTOC) $(JAVA_GRPC_PLUGIN)
	@set -e; new=$$(mktemp -d); trap 'rm -rf $$new' EXIT; old=$(JAVA_DIR)/src/main/java/dev/tenure/gen; \
	$(JAVA_PROTOC) -I proto --plugin=protoc-gen-grpc=$(JAVA_GRPC_PLUGIN) --java_out=$$new --grpc_out=$$new tenure/v1/locks.proto; \
	diff -rq $$new/dev/tenure/gen $$old || { rm -rf $$old; cp -r $$new/dev/tenure/gen $$old; }

# The jar, the test classes and the dependencies' classpath. Folders are listed so that a deleted file counts.
build-java: $(JAVA_CLASSPATH)

$(JAVA_CLASSPATH): $(JAVA_DIR)/pom.xml $(shell find $(JAVA_DIR)/src)
	$(JAVA_MVN) --quiet package dependency:build-classpath -DskipTests -DincludeScope=runtime -Dmdep.outputFile=target/classpath
	@touch $@

# The build is half of the lint: it fails at any warning of javac's.
lint-java: build-java
	$(JAVA_MVN) --quiet checkstyle:check

# The examples are built against the installed jar, as a user's project is.
test-java: build build-java
	$(JAVA_MVN) jar:jar install:install surefire:test '-Dtest=*Test,*IT'

adapter-java: build-java
	@mkdir -p $(JAVA_DIR)/build && install $(JAVA_DIR)/src/test/adapter.sh $(JAVA_DIR)/build/adapter
