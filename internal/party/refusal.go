package party

import "fmt"

// Refusal says why a party should not send what it asked to. Unlike a node's failure, it may be
// shown to anyone.
type Refusal string

func (r Refusal) Error() string { return string(r) }

// Refusef returns a Refusal.
func Refusef(format string, args ...any) error { return Refusal(fmt.Sprintf(format, args...)) }
