package main

import (
	"runtime"
	"slices"
	"strconv"
	"sync"
	"sync/atomic"
	"time"
)

const yieldEvery = 16

// An acquirer takes a name for one task, and returns what releases it.
type acquirer func(name string) (release func())

// A connection gives each task its acquirer, before the clock starts.
type connection func(task int) acquirer

func duration(seconds float64) time.Duration {
	return time.Duration(seconds * float64(time.Second))
}

func runWorkload(r request, connections []connection) answer {
	acquirers := make([]acquirer, r.Tasks)
	for task := range acquirers {
		acquirers[task] = connections[task%r.Connections](task)
	}
	holders := make([]atomic.Int32, r.Names)
	waits := make([][]time.Duration, r.Tasks)
	var started, cycles, allCycles, violations atomic.Int64
	countFrom, end := duration(r.RampSeconds), duration(r.RampSeconds+r.Seconds)
	start := time.Now()

	runTask := func(task int) {
		name, holding := "", new(atomic.Int32)
		if r.Names > 0 {
			name, holding = r.Prefix+strconv.Itoa(task%r.Names), &holders[task%r.Names]
		}
		for {
			cycle, due := started.Add(1)-1, time.Since(start)
			if r.Rate > 0 {
				due = duration(float64(cycle) / r.Rate)
			}
			if due >= end {
				return
			}
			time.Sleep(due - time.Since(start))
			if r.Names == 0 {
				name = r.Prefix + strconv.FormatInt(cycle, 10)
			}
			release := acquirers[task](name)
			if granted := time.Since(start); granted >= countFrom {
				waits[task] = append(waits[task], granted-due)
			}
			if holding.Add(1) > 1 {
				violations.Add(1)
			}
			if r.HoldMs > 0 {
				time.Sleep(duration(r.HoldMs / 1000))
			} else if cycle%yieldEvery == 0 {
				runtime.Gosched()
			}
			holding.Add(-1)
			release()
			if done := time.Since(start); done >= countFrom && done < end {
				cycles.Add(1)
			}
			allCycles.Add(1)
		}
	}

	var tasks sync.WaitGroup
	for task := range r.Tasks {
		tasks.Go(func() { runTask(task) })
	}
	tasks.Wait()
	order := slices.Concat(waits...)
	slices.Sort(order)
	at := func(percent int) float64 { return order[(len(order)*percent+99)/100-1].Seconds() * 1000 }
	return answer{cycles.Load(), allCycles.Load(), violations.Load(), at(50), at(99), at(100)}
}
