package main

import (
	"context"
	"crypto/rand"
	"errors"
	"path/filepath"
	"slices"
	"time"

	"github.com/transparency-dev/tessera"
	"github.com/transparency-dev/tessera/storage/posix"
	"golang.org/x/mod/sumdb/note"
)

// tesseraLog times Tessera's POSIX log as it sequences and integrates payloads of the same size. It
// is called in this process, checks no signature, keeps no index and signs no receipt.
func tesseraLog(ctx context.Context, dir string, count int) (time.Duration, error) {
	ctx, stop := context.WithCancel(ctx)
	defer stop()
	key, _, keyErr := note.GenerateKey(rand.Reader, "bench")
	signer, signerErr := note.NewSigner(key)
	driver, driverErr := posix.New(ctx, posix.Config{Path: filepath.Join(dir, "tessera")})
	if err := errors.Join(keyErr, signerErr, driverErr); err != nil {
		return 0, err
	}
	batch := min(count, floorBatch)
	options := tessera.NewAppendOptions().WithCheckpointSigner(signer).WithBatching(uint(batch), 10*time.Millisecond).WithCheckpointInterval(time.Second)
	appender, shutdown, _, err := tessera.NewAppender(ctx, driver, options)
	if err != nil {
		return 0, err
	}
	bodies := make([][]byte, count)
	for i := range bodies {
		bodies[i] = append(letter(), addressee()...)
	}

	start := time.Now()
	for inFlight := range slices.Chunk(bodies, batchWriters*batch) {
		futures := make([]tessera.IndexFuture, len(inFlight))
		for i, body := range inFlight {
			futures[i] = appender.Add(ctx, tessera.NewEntry(body))
		}
		for _, future := range futures {
			if _, err := future(); err != nil {
				return 0, err
			}
		}
	}
	took := time.Since(start)
	return took, shutdown(ctx)
}
