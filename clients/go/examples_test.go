package tenure_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"tenure.dev/tenure"
)

func TestTheExamplesRunFromAModuleOutsideTheCheckout(t *testing.T) {
	outside := t.TempDir()
	want(t, os.CopyFS(outside, os.DirFS("examples")), nil)
	run := func(name string, args ...string) string {
		t.Helper()
		command := exec.Command(name, args...)
		command.Dir = outside
		output, err := command.CombinedOutput()
		if err != nil {
			t.Fatalf("%s %v: %v\n%s", name, args, err, output)
		}
		return regexp.MustCompile(`fence [1-9]\d*`).ReplaceAllString(string(output), "fence N")
	}
	run("go", "mod", "init", "example.com/shop")
	run("go", "mod", "edit", "-replace", "tenure.dev/tenure="+must(filepath.Abs("."))(t))
	run("go", "mod", "tidy")
	run("go", "build", "-o", "bin/", "./...")

	want(t, run("bin/barestub", server), "granted with fence N\n")
	want(t, run("bin/orders", server),
		"cancelled order 1 with fence N; stock is 12\ncancelled order 3 with fence N; stock is 15\n")
	must(connect(t, tenure.Config{}).TryAcquire(t.Context(), "orders/cancel-unpaid"))(t)
	want(t, run("bin/orders", server), "another instance is at it\n")
}

func TestTheReadmeShowsTheExamplesAsTheyAre(t *testing.T) {
	readme := string(must(os.ReadFile("README.md"))(t))
	for _, path := range []string{"examples/orders/main.go", "examples/barestub/main.go"} {
		_, body, found := strings.Cut(string(must(os.ReadFile(path))(t)), "\nfunc run(")
		if !found || !strings.Contains(readme, body) {
			t.Errorf("README.md lacks the function run of %s", path)
		}
	}
}
