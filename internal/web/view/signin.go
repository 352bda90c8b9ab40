package view

// SignIn asks for a wallet's signature.
type SignIn struct {
	Back    string // the path to go on to
	Trouble string // with the last try
}

// Template implements Body.
func (SignIn) Template() string { return "sign-in" }

// Heading implements Body.
func (SignIn) Heading() string { return "Sign in" }
