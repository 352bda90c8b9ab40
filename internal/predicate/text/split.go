package text

// Split returns the words of s without letter case, and nothing of what lies between them.
func Split(s string) []string {
	var words []string
	for _, t := range tokenize(fold(s)) {
		if t.class == word || t.class == unspaced {
			words = append(words, t.text)
		}
	}
	return words
}
