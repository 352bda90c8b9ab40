package main

import (
	"bytes"
	"context"
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/surety/surety/internal/server/wire"
)

// load is the bodies of each workflow's requests. They are signed beforehand, since real writers
// do not share the host's cores.
type load [][][]byte

func sign(workflows []*workflow, entries, batchSize int) (load, error) {
	bodies := make(load, len(workflows))
	var signers errgroup.Group
	for i, w := range workflows {
		signers.Go(func() error {
			for left := entries / len(workflows); left > 0; left -= batchSize {
				var batch wire.Batch
				for range min(left, batchSize) {
					entry, err := w.next(letter())
					if err != nil {
						return err
					}
					batch.Entries = append(batch.Entries, entry)
				}
				body, err := json.Marshal(batch)
				if err != nil {
					return err
				}
				bodies[i] = append(bodies[i], body)
			}
			return nil
		})
	}
	return bodies, signers.Wait()
}

// appendAll has the workflows append so many entries between them, and times that alone.
func (s *stage) appendAll(ctx context.Context, workflows []*workflow, entries, batchSize int) (time.Duration, error) {
	bodies, err := sign(workflows, entries, batchSize)
	if err != nil {
		return 0, err
	}
	web := &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: len(workflows)}}
	defer web.CloseIdleConnections()
	writers, ctx := errgroup.WithContext(ctx)
	start := time.Now()
	for _, own := range bodies {
		writers.Go(func() error {
			for _, body := range own {
				if err := s.post(ctx, web, body); err != nil {
					return err
				}
			}
			return nil
		})
	}
	err = writers.Wait()
	return time.Since(start), err
}

func (s *stage) post(ctx context.Context, web *http.Client, body []byte) error {
	url := fmt.Sprintf("%s/v1/pacts/%s/entries", s.host.url, s.roster.Channel.Pact)
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, bytes.NewReader(body))
	if err != nil {
		return err
	}
	request.Header.Set("Content-Type", "application/json")
	reply, err := web.Do(request)
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	text, err := io.ReadAll(reply.Body)
	if err == nil && reply.StatusCode != http.StatusOK {
		err = fmt.Errorf("the host answered %s", text)
	}
	return err
}
