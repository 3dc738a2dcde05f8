package main

import (
	"io"
	"log"
	"net"
	"net/http"
	"net/http/httputil"
	"net/url"
)

// funnel returns an address whose streams reach target over a shared connection, as they do through an HTTP/2 proxy.
func funnel(target string) string {
	var plain http.Protocols
	plain.SetUnencryptedHTTP2(true)
	proxy := httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: target})
	proxy.Transport = &http.Transport{Protocols: &plain, MaxConnsPerHost: 1}
	proxy.ErrorLog = log.New(io.Discard, "", 0)
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		log.Fatal(err)
	}
	go func() { log.Fatal((&http.Server{Handler: proxy, Protocols: &plain}).Serve(listener)) }()
	return listener.Addr().String()
}
