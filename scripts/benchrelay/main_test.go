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
	if !isRelayer() {
		m.Run()
	} else if err := relay(context.Background(), os.Stdin, os.Stdout); err != nil {
		fmt.Fprintln(os.Stderr, err)
		os.Exit(1)
	}
}

func TestEveryFigureIsMeasured(t *testing.T) {
	var stdout bytes.Buffer
	require.NoError(t, run(t.Context(), 4, 1, &stdout, io.Discard))
	var figures map[string]float64
	require.NoError(t, json.Unmarshal(stdout.Bytes(), &figures))
	for _, name := range []string{"ofChainLimit", "overSendAndWait", "peakMB", "tenTimesRatio"} {
		assert.Positive(t, figures[name], name)
	}
}
