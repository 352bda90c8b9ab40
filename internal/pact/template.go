package pact

import (
	"embed"
	"errors"
	"slices"
	"strings"
)

//go:embed templates
var templates embed.FS

var templateNames = []string{"joint", "agent", "delegation", "peers"}

// Template returns a commented pact file to start from. It has gaps, and nothing else wrong.
func Template(name string) ([]byte, error) {
	if name = strings.ToLower(name); !slices.Contains(templateNames, name) {
		return nil, errors.New(unknownValue(name, templateNames))
	}
	return templates.ReadFile("templates/" + name + ".yaml")
}
