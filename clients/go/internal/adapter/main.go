// Adapter lets the conformance suite drive this client. test/conformance/README.md has its protocol.
package main

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"log"
	"os"
	"strconv"
	"sync"
	"time"

	"tenure.dev/tenure"
)

type message map[string]any

// claim is known from the moment its line is read, so that the very next line can cancel it.
type claim struct {
	ctx    context.Context
	cancel context.CancelFunc
	lock   *tenure.Lock
}

var (
	sessions, claims sync.Map
	output           sync.Mutex
)

func main() {
	input := json.NewDecoder(os.Stdin)
	for {
		c := &command{}
		if err := input.Decode(c); err == io.EOF {
			return
		} else if err != nil {
			log.Fatal(err)
		}
		ctx, cancel := context.WithCancel(context.Background())
		claims.Store(c.ID, &claim{ctx: ctx, cancel: cancel})
		go func() {
			if answer, err := c.run(); err != nil {
				c.say(message{"error": reasonOf(err), "message": err.Error()})
			} else if answer != nil {
				c.say(answer)
			}
		}()
	}
}

func find[T any](all *sync.Map, id int) *T {
	found, _ := all.Load(id)
	typed, _ := found.(*T)
	return typed
}

func reasonOf(err error) string {
	reason := tenure.Reason("UNSPECIFIED")
	errors.As(err, &reason)
	return string(reason)
}

func (c *command) say(fields message) {
	fields["id"] = c.ID
	output.Lock()
	defer output.Unlock()
	if err := json.NewEncoder(os.Stdout).Encode(fields); err != nil {
		log.Fatal(err)
	}
}

func (c *command) run() (message, error) {
	session, target, own := find[tenure.Session](&sessions, c.Session), find[claim](&claims, c.Claim), find[claim](&claims, c.ID)
	switch c.Op {
	case "connect":
		return message{}, c.connect(own.ctx)
	case "close":
		session.Close()
	case "acquire":
		return c.granted(session.AcquireAll(own.ctx, c.Names, c.options()...))
	case "try":
		if len(c.Names) == 1 {
			return c.granted(session.TryAcquire(own.ctx, c.Names[0], c.options()...))
		}
		return c.granted(session.AcquireAll(own.ctx, c.Names, append(c.options(), tenure.Wait(0))...))
	case "campaign":
		return c.granted(session.Campaign(own.ctx, c.Name, c.Value))
	case "cancel":
		target.cancel()
	case "check":
		return message{}, target.lock.Check()
	case "release":
		_ = target.lock.Release()
	case "watch":
		return nil, c.watch(own.ctx, session)
	case "observe":
		return nil, c.observe(own.ctx, session)
	case "count":
		return nil, c.count(own.ctx, session)
	default:
		log.Fatalf("unknown op %q", c.Op)
	}
	return message{}, nil
}

func (c *command) connect(ctx context.Context) error {
	config, err := c.config()
	if err != nil {
		return err
	}
	session, err := tenure.Connect(ctx, c.Servers, config)
	sessions.Store(c.ID, session)
	return err
}

func (c *command) granted(lock *tenure.Lock, err error) (message, error) {
	if err != nil {
		return nil, err
	}
	find[claim](&claims, c.ID).lock = lock
	context.AfterFunc(lock.Context(), func() {
		c.say(message{"event": "ended", "reason": reasonOf(context.Cause(lock.Context()))})
	})
	return message{"fence": strconv.FormatInt(lock.Fence(), 10)}, nil
}

func (c *command) watch(ctx context.Context, session *tenure.Session) error {
	for state, err := range session.Watch(ctx, c.Name) {
		if err != nil {
			return err
		}
		owners := []string{}
		for _, holder := range state.Holders {
			owners = append(owners, holder.Owner)
		}
		c.say(message{"event": "state", "state": state.Status, "owners": owners})
	}
	return nil
}

func (c *command) observe(ctx context.Context, session *tenure.Session) error {
	states := map[tenure.Status]string{tenure.Held: "leader", tenure.Free: "none", tenure.Unknown: "unknown"}
	for leadership, err := range session.Observe(ctx, c.Name) {
		if err != nil {
			return err
		}
		event := message{"event": "leader", "state": states[leadership.Status]}
		if leadership.Leader != nil {
			event["value"] = leadership.Leader.Value
		}
		c.say(event)
	}
	return nil
}

func (c *command) count(ctx context.Context, session *tenure.Session) (err error) {
	for err == nil {
		if c.Unlocked {
			err = c.increment(0)
			continue
		}
		err = session.WithLock(ctx, c.Name, func(_ context.Context, lock *tenure.Lock) error {
			return c.increment(lock.Fence())
		})
	}
	return err
}

func (c *command) increment(fence int64) error {
	text, err := os.ReadFile(c.File)
	if err != nil {
		return err
	}
	var value int
	if err := json.Unmarshal(text, &value); err != nil {
		return err
	}
	time.Sleep(time.Millisecond)
	draft := c.File + "." + strconv.Itoa(os.Getpid())
	if err := errors.Join(os.WriteFile(draft, []byte(strconv.Itoa(value+1)), 0o600), os.Rename(draft, c.File)); err != nil {
		return err
	}
	c.say(message{"event": "counted", "value": value + 1, "fence": strconv.FormatInt(fence, 10)})
	return nil
}
