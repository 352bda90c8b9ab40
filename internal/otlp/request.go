package otlp

import "io"

// MaxRequestBytes limits a request, as it is sent and once it is unzipped.
const MaxRequestBytes = 32 << 20

// Encoding says how a request is written.
type Encoding struct {
	Protobuf bool // or else JSON
	Gzip     bool
}

// ReadRequest reads the spans of one export request. One that is over a limit gets ErrTooLarge.
func ReadRequest(body io.Reader, encoding Encoding) ([]Span, error) {
	read, parse := readUpTo, parseJSON
	if encoding.Gzip {
		read = unzip
	}
	if encoding.Protobuf {
		parse = parseProto
	}
	data, err := read(body, MaxRequestBytes)
	if err != nil {
		return nil, err
	}
	return parse(data)
}

// Take hands the steps of some spans to keep, which gives at the same position its reason to refuse each.
func Take(spans []Span, rules []Rule, keep func([]Step) (refusals []error, err error)) (Account, error) {
	var account Account
	steps := stepsOf(spans, rules, &account)
	refusals, err := keep(steps)
	if err != nil {
		return Account{}, err
	}
	for i, refusal := range refusals {
		if refusal != nil {
			account.skip(steps[i].Name, refusal)
		} else {
			account.Taken++
		}
	}
	return account, nil
}
