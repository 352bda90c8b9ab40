package pact

import (
	"errors"
	"fmt"
	"strings"

	"github.com/surety/surety/internal/units"
	"github.com/surety/surety/internal/yamldoc"
)

func text(n *yamldoc.Node, fallback string) string {
	return yamldoc.Value(n, fallback, func(text string) (string, error) { return text, nil })
}

func texts(n *yamldoc.Node) []string {
	return list(n, func(item *yamldoc.Node) string { return text(item, "") })
}

func party(n *yamldoc.Node) Party { return yamldoc.Value(n, Party{}, parseParty) }

func amount(n *yamldoc.Node, fallback units.USDC) units.USDC {
	return yamldoc.Value(n, fallback, units.ParseUSDC)
}

func duration(n *yamldoc.Node, fallback units.Seconds) units.Seconds {
	return yamldoc.Value(n, fallback, units.ParseSeconds)
}

func percent(n *yamldoc.Node, fallback units.Bps) units.Bps {
	return yamldoc.Value(n, fallback, units.ParsePercent)
}

// choice reads one of a few words, however it is cased or divided.
func choice[T ~string](n *yamldoc.Node, fallback T, options []T) T {
	return yamldoc.Value(n, fallback, func(text string) (T, error) {
		for _, option := range options {
			if bare(text) == bare(string(option)) {
				return option, nil
			}
		}
		return "", errors.New(unknownValue(T(text), options))
	})
}

var dividers = strings.NewReplacer("-", "", "_", "", " ", "")

func bare(word string) string { return dividers.Replace(strings.ToLower(word)) }

func unknownValue[T ~string](value T, options []T) string {
	return fmt.Sprintf("unknown value %.64q: %s", value, yamldoc.Suggest(string(value), words(options)))
}

func words[T ~string](values []T) []string {
	out := make([]string, len(values))
	for i, value := range values {
		out[i] = string(value)
	}
	return out
}

func list[T any](n *yamldoc.Node, read func(*yamldoc.Node) T) []T {
	var items []T
	for _, item := range n.List() {
		items = append(items, read(item))
	}
	return items
}

func named[T any](n *yamldoc.Node, read func(*yamldoc.Node) T) map[string]T {
	entries := n.Entries()
	if len(entries) == 0 {
		return nil
	}
	values := make(map[string]T, len(entries))
	for _, e := range entries {
		values[e.Key.Text()] = read(e.Value)
	}
	return values
}
