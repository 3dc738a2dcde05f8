package main

import (
	"context"

	clientv3 "go.etcd.io/etcd/client/v3"
	"go.etcd.io/etcd/client/v3/concurrency"
	"tenure.dev/tenure"
)

var libraries = map[string]func(target string) connection{"tenure": connectTenure, "etcd": connectEtcd}

func connectTenure(target string) connection {
	ctx := context.Background()
	session, err := tenure.Connect(ctx, target, tenure.Config{})
	check(err)
	acquire := func(name string) func() {
		lock, err := session.Acquire(ctx, name)
		check(err)
		return func() { check(lock.Release()) }
	}
	return func(int) acquirer { return acquire }
}

func connectEtcd(target string) connection {
	ctx := context.Background()
	client, err := clientv3.New(clientv3.Config{Endpoints: []string{target}})
	check(err)
	// Tasks that shared a Session would share its locks, and all get in at once.
	sessions := map[int]*concurrency.Session{}
	return func(task int) acquirer {
		if sessions[task] == nil {
			sessions[task], err = concurrency.NewSession(client)
			check(err)
		}
		session := sessions[task]
		return func(name string) func() {
			mutex := concurrency.NewMutex(session, name)
			check(mutex.Lock(ctx))
			return func() { check(mutex.Unlock(ctx)) }
		}
	}
}
