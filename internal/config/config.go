// Package config reads the file in which one machine's services keep their settings. Its keys are
// their flags, so the caller says which there are and what they mean.
package config

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/surety/surety/internal/yamldoc"
)

const version = 1

// Kind is the shape of a key's value.
type Kind int

// A List may also be written as its one item.
const (
	Text Kind = iota
	Switch
	List
)

// Keys are those that a part of the file may have.
type Keys map[string]Kind

// Setting is a key's value, and where it was given.
type Setting struct {
	Value  string // as a flag takes it, with commas between a List's items
	Origin string
}

// Settings are by key.
type Settings map[string]Setting

// File has settings for every service at its top, and then a section for each.
type File struct {
	Shared   Settings
	Sections map[string]Settings
}

// Parse reads a file strictly. The error is a yamldoc.Problems.
func Parse(name string, data []byte, shared Keys, sections map[string]Keys) (File, error) {
	doc, err := yamldoc.Parse(name, data)
	if err != nil {
		return File{}, withoutURLs(err)
	}
	top := doc.Root.Map(slices.Concat([]string{"version"}, sorted(shared), sorted(sections))...)
	if top["version"] == nil {
		doc.Root.Errorf("the file must have `version: %d`", version)
	} else if given := top["version"].Int(version); given != version {
		// Its other keys may be right for its own version.
		return File{}, yamldoc.Problems{{File: name, Position: top["version"].Position(),
			Message: fmt.Sprintf("the file has version %d, and this version of surety reads version %d", given, version)}}
	}
	file := File{Shared: read(name, top, shared), Sections: map[string]Settings{}}
	for section, keys := range sections {
		file.Sections[section] = read(name, top[section].Map(sorted(keys)...), keys)
	}
	return file, withoutURLs(doc.Err())
}

func sorted[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

func read(file string, nodes yamldoc.Mapping, keys Keys) Settings {
	settings := Settings{}
	for key, kind := range keys {
		node := nodes[key]
		if node == nil {
			continue
		}
		at := node.Position()
		setting := Setting{Origin: fmt.Sprintf("%s:%d:%d", file, at.Line, at.Column)}
		switch kind {
		case Text:
			setting.Value = yamldoc.Value(node, "", parseText)
		case Switch:
			setting.Value = strconv.FormatBool(node.Bool(false))
		case List:
			var items []string
			for _, item := range node.List() {
				items = append(items, yamldoc.Value(item, "", parseText))
			}
			setting.Value = strings.Join(items, ",")
		}
		settings[key] = setting
	}
	return settings
}

func parseText(text string) (string, error) {
	switch {
	case text == "":
		return "", errors.New("it is empty: give a value, or leave the key out")
	case strings.Contains(text, "${"):
		return "", errors.New("variables are not expanded here: leave the key out, and set it in the environment")
	}
	return text, nil
}

var afterScheme = regexp.MustCompile(`://[^\s"]*`)

// withoutURLs keeps passwords and API keys out of messages that quote a mistyped line.
func withoutURLs(err error) error {
	problems, _ := errors.AsType[yamldoc.Problems](err)
	for i := range problems {
		problems[i].Message = afterScheme.ReplaceAllString(problems[i].Message, "://...")
	}
	return err
}
