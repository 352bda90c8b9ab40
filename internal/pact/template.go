package pact

import (
	_ "embed" // for the templates
	"errors"
)

var (
	//go:embed templates/joint.yaml
	jointTemplate string
	//go:embed templates/agent.yaml
	agentTemplate string
)

// Template returns a commented pact file to start from. It has gaps, and nothing else wrong.
func Template(kind Kind) (string, error) {
	switch kind {
	case Joint:
		return jointTemplate, nil
	case Solo:
		return agentTemplate, nil
	}
	return "", errors.New("kind: " + unknownValue(kind, kinds))
}
