// Many sessions of the public client that take locks and keep them. It answers each JSON order with a report.
// It is in Go because on two cores, 20,000 Node clients would leave the coordinator no CPU.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"log"
	"os"
	"runtime/debug"
	"sync"
	"time"

	"tenure.dev/tenure"
)

const openingAtOnce = 32

// order opens Sessions that share out Locks. Those past Connections go through a funnel. An empty one only asks for the report.
type order struct {
	Address, Prefix              string
	Sessions, Connections, Locks int
}

// report has the locks that are still held, and the losses since the report before.
type report struct {
	sync.Mutex
	Sessions int            `json:"sessions"`
	Held     int            `json:"held"`
	Refusals map[string]int `json:"refusals"`
	Losses   map[string]int `json:"losses"`
}

// count adds one to total, or to the error's reason among failures.
func (r *report) count(total *int, failures map[string]int, err error) bool {
	r.Lock()
	defer r.Unlock()
	if err == nil {
		*total++
	} else if failure, ok := errors.AsType[*tenure.Error](err); ok {
		failures[string(failure.Reason)]++
	} else {
		failures[err.Error()]++
	}
	return err == nil
}

func (r *report) lose(cause error) {
	r.count(nil, r.Losses, cause)
	r.Lock()
	defer r.Unlock()
	r.Held--
}

func (r *report) open(o order, index int, shared string) {
	ctx, address := context.Background(), o.Address
	if index >= o.Connections {
		address = shared
	}
	session, err := tenure.Connect(ctx, address, tenure.Config{ConnectTimeout: 30 * time.Second})
	if !r.count(&r.Sessions, r.Refusals, err) {
		return
	}
	var takers sync.WaitGroup
	for each := index; each < o.Locks; each += o.Sessions {
		takers.Go(func() {
			lock, err := session.Acquire(ctx, fmt.Sprint(o.Prefix, each))
			if r.count(&r.Held, r.Refusals, err) {
				context.AfterFunc(lock.Context(), func() { r.lose(context.Cause(lock.Context())) })
			}
		})
	}
	takers.Wait()
}

func main() {
	// Each collection scans every goroutine's stack, and on a busy machine that holds up the heartbeats.
	debug.SetGCPercent(300)
	r := &report{Refusals: map[string]int{}, Losses: map[string]int{}}
	in, out := json.NewDecoder(os.Stdin), json.NewEncoder(os.Stdout)
	for o := (order{}); in.Decode(&o) == nil; o = (order{}) {
		var shared string
		if o.Sessions > o.Connections {
			shared = funnel(o.Address)
		}
		var openers sync.WaitGroup
		for first := range openingAtOnce {
			openers.Go(func() {
				for index := first; index < o.Sessions; index += openingAtOnce {
					r.open(o, index, shared)
				}
			})
		}
		openers.Wait()
		r.Lock()
		if err := out.Encode(r); err != nil {
			log.Fatal(err)
		}
		clear(r.Losses)
		r.Unlock()
	}
}
