// Package jury asks language models closed questions about evidence, and checks their replies in code.
// It knows no chain and no database.
package jury

// PromptVersion names the wording of the prompts and the rules for replies. A pact pins it,
// so any change to either needs a new version.
const PromptVersion = "1"
