package tenure

import (
	"math"
	"sync"
	"time"
)

// instant is a reading of the monotonic clock.
type instant = time.Duration

const (
	longAgo instant = math.MinInt64 / 2
	never   instant = math.MaxInt64 / 2
)

var started = time.Now()

func now() instant { return time.Since(started) }

// guard is the one mutex over a session's claims, link, search and streams. Their methods expect it to be held, and
// run no code of the user's.
type guard struct{ sync.Mutex }

type timer struct {
	timer     *time.Timer
	isStopped bool
}

// after runs task once, under the guard.
func (g *guard) after(delay time.Duration, task func()) *timer {
	t := &timer{}
	t.timer = time.AfterFunc(delay, func() {
		g.Lock()
		defer g.Unlock()
		if !t.isStopped {
			task()
		}
	})
	return t
}

// stop also stops a task that is already waiting for the guard. It does nothing on nil.
func (t *timer) stop() {
	if t != nil {
		t.isStopped = true
		t.timer.Stop()
	}
}
