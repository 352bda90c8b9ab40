package devnet

import "net/http"

// Handle serves more routes at the net's URL.
func (n *Net) Handle(pattern string, handler http.Handler) { n.mux.Handle(pattern, handler) }
