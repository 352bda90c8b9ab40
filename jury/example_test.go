package jury_test

import (
	"context"
	"errors"
	"fmt"
	"log"

	"github.com/surety/surety/jury"
)

// Ask a model that Ollama serves on this machine whether a summary keeps to its source.
func Example() {
	seat, err := jury.NewSeat(jury.SeatConfig{Name: "local", Provider: "ollama", Model: "qwen2.5:7b"}, jury.Options{})
	if err != nil {
		log.Fatal(err)
	}
	question := jury.Question{
		Kind:   jury.Faithfulness,
		Source: "The company has 40 employees, all in Lisbon.",
		Output: "The company has 400 employees.",
	}
	answer, err := seat.Ask(context.Background(), question)
	if abstention, ok := errors.AsType[*jury.Abstention](err); ok {
		fmt.Println("no answer:", abstention.Cause, "- worth asking again:", abstention.Temporary())
		return
	}
	for _, claim := range answer.Claims {
		fmt.Printf("%s: %q\n", claim.Verdict, claim.Text)
	}

	// Whoever is given the answer can check it again, with no model.
	if err := jury.Verify(question, answer); err != nil {
		log.Fatal(err)
	}
}

func ExampleParseConfig() {
	config, err := jury.ParseConfig("jury.yaml", []byte(`
jury:
  seats:
    - {name: a, provider: openai, model: gpt-4.1}
    - {name: b, provider: ollama, model: "qwen2.5:7b"}
    - {name: c, provider: ollama, model: "llama3.1:8b"}
`))
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println("threshold:", config.Threshold)
	for _, seat := range config.Seats {
		fmt.Println(seat.Name, jury.Family(seat.Model), seat.BaseURL)
	}
	// Output:
	// threshold: 2
	// a gpt https://api.openai.com/v1
	// b qwen http://127.0.0.1:11434/v1
	// c llama http://127.0.0.1:11434/v1
}
