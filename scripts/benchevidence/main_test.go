package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestMain(m *testing.M) {
	if !isHost() {
		m.Run()
	} else if err := serve(context.Background(), os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func TestEveryFigureIsMeasured(t *testing.T) {
	var stdout bytes.Buffer
	require.NoError(t, plan{entries: 400, steps: 10, deliveries: 5}.run(t.Context(), &stdout, io.Discard))
	var figures map[string]float64
	require.NoError(t, json.Unmarshal(stdout.Bytes(), &figures))
	for _, name := range []string{"ofFloor", "atTenTimes", "gateOverAppend", "peakMB", "judgingAtTenTimes"} {
		assert.Positive(t, figures[name], name)
	}
}

func TestAnEntryHasOneKiBOfPayloads(t *testing.T) {
	assert.Len(t, append(letter(), addressee()...), 1024)
}
