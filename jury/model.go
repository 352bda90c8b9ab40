package jury

import (
	"regexp"
	"strings"
)

var (
	separators = strings.NewReplacer("_", "-", ":", "-", "@", "-", " ", "-")

	// aliasSuffix is how a request asks for a model, and no part of the model's own name.
	aliasSuffix = regexp.MustCompile(`([-:]latest|:free|:nitro|:floor)$`)

	// releaseSuffix is a date, a revision, a quantisation or a shard: never a size, as in "-mini", or a version, as in ".1".
	releaseSuffix = regexp.MustCompile(`^(-(\d{4}-\d\d-\d\d|\d\d-\d{4}|\d{8}|\d{4}|00\d|\d{5}-of-\d{5})|` +
		`[-.](i?q\d(-([01kmsl]|xx?s|xl|nl))*|(b?f|fp)(8|16|32)|int[48]|awq|gptq|gguf))*$`)

	// tuningSuffix is in the names of model files, and often left out of the names that people use for them.
	tuningSuffix = regexp.MustCompile(`^-(instruct|it)\b`)
)

// SameModel reports whether the name that an endpoint served stands for the model that was asked for.
// The served name may add a date or a quantisation, and may be the path of a GGUF file, as llama.cpp reports.
func SameModel(asked, served string) bool {
	asked, served = strings.ToLower(asked), strings.ToLower(served)
	isFile := strings.HasSuffix(served, ".gguf")
	if !isFile && vendor(asked) != "" && vendor(served) != "" && vendor(asked) != vendor(served) {
		return false
	}
	plain := func(model string) string {
		return separators.Replace(aliasSuffix.ReplaceAllString(strings.TrimSuffix(baseName(model), ".gguf"), ""))
	}
	suffix, found := strings.CutPrefix(plain(served), plain(asked))
	if isFile {
		suffix = tuningSuffix.ReplaceAllString(suffix, "")
	}
	return found && plain(asked) != "" && releaseSuffix.MatchString(suffix)
}

func vendor(model string) string {
	return model[:strings.LastIndex(model, "/")+1]
}
