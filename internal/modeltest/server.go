// Package modeltest is a fake OpenAI-compatible endpoint on loopback, for tests only.
//
// It is scripted, and is no model: it reads the jury's real prompts and writes valid replies
// by looking for the phrases in its Rules. Its replies must never be shown as a model's.
package modeltest

import (
	"encoding/json"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"

	"github.com/sashabaranov/go-openai"
)

// Rules script the replies. Phrases match in any letter case. With no rules, every claim is supported,
// every grade is the best, and no entry is the origin.
type Rules struct {
	// Unfaithful marks each sentence of an output that holds one of these phrases as unsupported,
	// unless the source holds every word of that sentence.
	Unfaithful []string
	// Origin picks the first entry whose output holds one of these phrases.
	Origin []string
	// Grade is the grade given under any criterion.
	Grade string
}

// Server answers as whichever model a request names, and needs no key.
type Server struct {
	// URL is the base URL for a seat. It ends in /v1.
	URL string

	rules    atomic.Pointer[Rules]
	down     atomic.Bool
	requests atomic.Int64
}

// Start serves until the test ends.
func Start(t testing.TB, rules Rules) *Server {
	t.Helper()
	s := &Server{}
	s.SetRules(rules)
	routes := http.NewServeMux()
	routes.HandleFunc("POST /v1/chat/completions", s.complete)
	listener := httptest.NewServer(routes)
	t.Cleanup(listener.Close)
	s.URL = listener.URL + "/v1"
	return s
}

// SetRules replaces the script.
func (s *Server) SetRules(rules Rules) { s.rules.Store(&rules) }

// SetDown makes the server answer 503, or brings it back.
func (s *Server) SetDown(down bool) { s.down.Store(down) }

// Requests counts the completions asked for, including those turned away while down.
func (s *Server) Requests() int { return int(s.requests.Load()) }

func (s *Server) complete(w http.ResponseWriter, r *http.Request) {
	s.requests.Add(1)
	if s.down.Load() {
		fail(w, http.StatusServiceUnavailable, "the scripted endpoint is switched off")
		return
	}
	var request openai.ChatCompletionRequest
	if err := json.NewDecoder(r.Body).Decode(&request); err != nil || len(request.Messages) != 2 {
		fail(w, http.StatusBadRequest, "expected a system message and a user message")
		return
	}
	system, user := request.Messages[0].Content, request.Messages[1].Content
	content, err := s.rules.Load().reply(user)
	if err != nil {
		fail(w, http.StatusBadRequest, err.Error())
		return
	}
	respond(w, http.StatusOK, openai.ChatCompletionResponse{
		Object: "chat.completion",
		Model:  request.Model,
		Choices: []openai.ChatCompletionChoice{{
			Message:      openai.ChatCompletionMessage{Role: openai.ChatMessageRoleAssistant, Content: string(content)},
			FinishReason: openai.FinishReasonStop,
		}},
		Usage: openai.Usage{PromptTokens: (len(system) + len(user)) / 3, CompletionTokens: len(content) / 3},
	})
}

func fail(w http.ResponseWriter, status int, message string) {
	respond(w, status, openai.ErrorResponse{Error: &openai.APIError{Message: message}})
}

func respond(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // it fails only when the client has gone
}
