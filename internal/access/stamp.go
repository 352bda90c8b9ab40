package access

import (
	"crypto/sha256"
	"encoding/base64"
	"time"
)

const forStamp = forToken + 1

// Stamp returns data in a form that its holder can read but not change, as for a cookie. Every guard
// with the same key honours it, in the same scope, for its life.
func (g *Guard) Stamp(scope string, life time.Duration, data []byte) string {
	return base64.RawURLEncoding.EncodeToString(g.seal(forStamp, sha256.Sum256([]byte(scope)), g.now().Add(life), data))
}

// Stamped returns the data in what Stamp returned, unless that has expired.
func (g *Guard) Stamped(scope, text string) (data []byte, ok bool) {
	sealed, err := base64.RawURLEncoding.DecodeString(text)
	if err != nil {
		return nil, false
	}
	return g.unseal(forStamp, sha256.Sum256([]byte(scope)), sealed)
}
