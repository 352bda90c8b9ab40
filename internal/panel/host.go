package panel

import "github.com/surety/surety/internal/client"

// UseHost takes another server for the pact's host. Call it before any other method.
func (s *Servers) UseHost(host *client.Client) { s.host = host }
