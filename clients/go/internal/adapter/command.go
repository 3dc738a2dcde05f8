package main

import (
	"crypto/tls"
	"crypto/x509"
	"os"
	"time"

	"tenure.dev/tenure"
)

// command is one line of input. Pointers are the fields for which zero isn't the same as absent.
type command struct {
	ID, Session, Claim int
	Op                 string

	Servers, Owner, APIKey  string
	TTLMs, ConnectTimeoutMs int
	Resumable               bool
	TLS                     *struct{ CA, Cert, Key, ServerName string }

	Names                                        []string
	Name, Value, File                            string
	Shared, Unlocked                             bool
	WaitMs, MaxHoldMs, MinHoldMs, Limit, Permits *int
}

func ms(count int) time.Duration { return time.Duration(count) * time.Millisecond }

func (c *command) config() (tenure.Config, error) {
	config := tenure.Config{
		TTL: ms(c.TTLMs), Owner: c.Owner, Resumable: c.Resumable, ConnectTimeout: ms(c.ConnectTimeoutMs), APIKey: c.APIKey,
	}
	if c.TLS == nil {
		return config, nil
	}
	config.TLS = &tls.Config{ServerName: c.TLS.ServerName}
	if c.TLS.CA != "" {
		pem, err := os.ReadFile(c.TLS.CA)
		if err != nil {
			return config, err
		}
		config.TLS.RootCAs = x509.NewCertPool()
		config.TLS.RootCAs.AppendCertsFromPEM(pem)
	}
	if c.TLS.Cert == "" {
		return config, nil
	}
	pair, err := tls.LoadX509KeyPair(c.TLS.Cert, c.TLS.Key)
	config.TLS.Certificates = []tls.Certificate{pair}
	return config, err
}

func (c *command) options() []tenure.Option {
	options := []tenure.Option{tenure.Value(c.Value)}
	if c.Shared {
		options = append(options, tenure.Shared())
	}
	if c.WaitMs != nil {
		options = append(options, tenure.Wait(ms(*c.WaitMs)))
	}
	if c.MaxHoldMs != nil {
		options = append(options, tenure.MaxHold(ms(*c.MaxHoldMs)))
	}
	if c.MinHoldMs != nil {
		options = append(options, tenure.MinHold(ms(*c.MinHoldMs)))
	}
	if c.Limit != nil {
		options = append(options, tenure.Limit(*c.Limit))
	}
	if c.Permits != nil {
		options = append(options, tenure.Permits(*c.Permits))
	}
	return options
}
