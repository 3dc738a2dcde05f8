package tenure_test

import (
	"bufio"
	"encoding/json"
	"errors"
	"io"
	"log"
	"os"
	"os/exec"
	"testing"
	"time"

	"tenure.dev/tenure"
)

// server is the address of a real coordinator, which all the tests share. `make build` builds it.
var server string

func TestMain(m *testing.M) {
	data, err := os.MkdirTemp("", "tenure-go-")
	if err != nil {
		log.Fatal(err)
	}
	defer os.RemoveAll(data)
	serve := exec.Command("node", "../../dist/src/cli/main.js", "serve", "--listen", "127.0.0.1:0", "--data-dir", data)
	logs, err := serve.StderrPipe()
	if err = errors.Join(err, serve.Start()); err != nil {
		log.Fatal(err)
	}
	defer serve.Wait()
	defer serve.Process.Kill()
	for lines := bufio.NewScanner(logs); server == ""; {
		if !lines.Scan() {
			log.Fatal("the coordinator ended before it was ready; run make build")
		}
		var entry struct{ Message, Address string }
		if json.Unmarshal(lines.Bytes(), &entry) == nil && entry.Message == "ready" {
			server = entry.Address
		}
	}
	go io.Copy(io.Discard, logs)
	m.Run()
}

// must is for the steps that a test isn't about: must(f())(t).
func must[T any](value T, err error) func(*testing.T) T {
	return func(t *testing.T) T {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
		return value
	}
}

func connect(t *testing.T, config tenure.Config) *tenure.Session {
	t.Helper()
	config.ConnectTimeout = time.Minute
	session := must(tenure.Connect(t.Context(), server, config))(t)
	t.Cleanup(session.Close)
	return session
}

func wantIs(t *testing.T, err error, targets ...error) {
	t.Helper()
	for _, target := range targets {
		if !errors.Is(err, target) {
			t.Errorf("got %v, want it to match %v", err, target)
		}
	}
}

func want[T comparable](t *testing.T, got, wanted T) {
	t.Helper()
	if got != wanted {
		t.Errorf("got %v, want %v", got, wanted)
	}
}
