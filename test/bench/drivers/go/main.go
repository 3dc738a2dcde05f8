// The benchmark's Go driver. ../../README.md has its protocol.
package main

import (
	"encoding/json"
	"io"
	"log"
	"os"
	"runtime/debug"
)

type request struct {
	Library, Kind, Prefix              string
	Targets                            []string
	Connections, Tasks, Names          int
	RampSeconds, Seconds, Rate, HoldMs float64
}

type answer struct {
	Cycles     int64   `json:"cycles"`
	AllCycles  int64   `json:"allCycles"`
	Violations int64   `json:"violations"`
	P50Ms      float64 `json:"p50Ms"`
	P99Ms      float64 `json:"p99Ms"`
	MaxMs      float64 `json:"maxMs"`
}

func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func main() {
	// With a heap this small, the default would collect far more often than in a real service.
	debug.SetGCPercent(800)
	in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	var connections []connection
	for {
		var r request
		err := in.Decode(&r)
		if err == io.EOF {
			return
		}
		check(err)
		if r.Kind != "mutex" {
			log.Fatalf("this driver has no %s", r.Kind)
		}
		for len(connections) < r.Connections {
			connections = append(connections, libraries[r.Library](r.Targets[len(connections)%len(r.Targets)]))
		}
		check(out.Encode(runWorkload(r, connections)))
	}
}
