// Package jury asks language models closed questions about evidence, and checks their replies in code.
//
// A [Seat] is one model behind an OpenAI-compatible endpoint. It gives an [Answer] to a [Question] only when
// the model read the evidence, whole or in parts, and quoted it correctly; otherwise it gives an [Abstention].
// [Verify] checks a stored answer again with no network, and a [Panel] asks several seats at once.
//
// The package knows no chain and no database, and writes no log.
//
// Later releases may add fields to its structs and values to its enumerations, so name the fields
// in a literal, and give a switch a default. They add no method to an interface.
package jury

// PromptVersion names the wording of the prompts and the rules for replies. A pact pins it,
// so any change to either needs a new version.
const PromptVersion = "1"
