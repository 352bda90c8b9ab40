package main

import (
	"errors"
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"github.com/surety/surety/internal/chain"
	"github.com/surety/surety/internal/config"
	"github.com/surety/surety/internal/home"
	"github.com/surety/surety/internal/store"
)

// notSettings are the flags that say how to run once, and not what a service is.
var notSettings = []string{"config", "json", "yes", "wallet", "via", "once"}

// accountFlags are ways to give one setting, so a source that has any hides them all below it.
func accountFlags(section string) []string {
	if section == relayService.name {
		return []string{"account", "keystore", "signer"}
	}
	return []string{"account", "keystore"}
}

func keysOf(flags ...[]cli.Flag) config.Keys {
	keys := config.Keys{}
	for _, flag := range slices.Concat(flags...) {
		keys[flag.Names()[0]] = config.Text
		if _, isSwitch := flag.(*cli.BoolFlag); isSwitch {
			keys[flag.Names()[0]] = config.Switch
		}
	}
	keys["rpc-url"] = config.List
	maps.DeleteFunc(keys, func(name string, _ config.Kind) bool { return slices.Contains(notSettings, name) })
	return keys
}

// addSections adds the keys of each service that the command, or one below it, runs.
func (c command) addSections(sections map[string]config.Keys) map[string]config.Keys {
	if c.runs != "" {
		sections[c.runs] = keysOf(c.flags, sharedFlags())
	}
	for _, sub := range c.subcommands {
		sub.addSections(sections)
	}
	return sections
}

func variableFor(words ...string) string {
	return "SURETY_" + strings.ToUpper(strings.ReplaceAll(strings.Join(words, "_"), "-", "_"))
}

// origins says where each flag that was not typed got its value.
type origins map[string]string

var leadingFlag = regexp.MustCompile(`^--([a-z-]+)`)

// locate points an error about a flag's value at the line or the variable that gave it.
func (o origins) locate(err error) error {
	if usage, ok := errors.AsType[usageError](err); ok {
		if match := leadingFlag.FindStringSubmatch(string(usage)); match != nil && o[match[1]] != "" {
			return fmt.Errorf("%s: %s", o[match[1]], strings.TrimPrefix(string(usage), "--"))
		}
	}
	return err
}

// configure gives each flag that was not typed the first value that a source has for it.
func (s *session) configure(section string) (origins, error) {
	sources, err := s.sources(section)
	if err != nil {
		return nil, err
	}
	from, decided, accounts := origins{}, slices.Clone(s.typed), accountFlags(section)
	for _, source := range sources {
		if slices.ContainsFunc(accounts, func(name string) bool { return slices.Contains(decided, name) }) {
			decided = append(decided, accounts...)
		}
		for _, flag := range s.flags.App.Flags {
			name := flag.Names()[0]
			setting, given := source[name]
			if !given || slices.Contains(decided, name) {
				continue
			}
			decided, from[name] = append(decided, name), setting.Origin
			if s.flags.Set(name, setting.Value) != nil {
				return from, usagef("--%s cannot have that value", name)
			}
		}
	}
	for _, name := range accounts {
		if from[name] == "" && !slices.Contains(s.typed, name) {
			_ = s.flags.Set(name, "") // it may have come from a variable that was outranked
		}
	}
	if s.home, err = home.At(s.flags.String("home")); err != nil {
		return from, err
	}
	return from, s.checkLogFlags()
}

// sources returns a service's settings, in order of rank.
func (s *session) sources(section string) ([]config.Settings, error) {
	sections := commands().addSections(map[string]config.Keys{})
	own, common := config.Settings{}, config.Settings{}
	for _, flag := range s.flags.App.Flags {
		name := flag.Names()[0]
		if _, isSetting := sections[section][name]; isSetting {
			readVariable(own, name, variableFor(section, name))
			readVariable(common, name, flag.(cli.DocGenerationFlag).GetEnvVars()...)
		}
	}
	path := s.flags.String("config")
	if path == "" {
		return []config.Settings{own, common}, nil
	}
	data, err := readFile(path, maxInputBytes)
	if err != nil {
		return nil, err
	}
	file, err := config.Parse(path, data, keysOf(sharedFlags(), logFlags()), sections)
	if err != nil {
		return nil, err
	}
	for _, flag := range s.flags.App.Flags {
		name := flag.Names()[0]
		for _, settings := range []config.Settings{file.Sections[section], file.Shared} {
			if setting, given := settings[name]; given && namesFile(flag, setting.Value) {
				setting.Value = fromFolder(filepath.Dir(path), setting.Value)
				settings[name] = setting
			}
		}
	}
	return []config.Settings{own, common, file.Sections[section], file.Shared}, nil
}

func readVariable(into config.Settings, key string, variables ...string) {
	for _, variable := range variables {
		if value := os.Getenv(variable); value != "" {
			into[key] = config.Setting{Value: value, Origin: variable}
		}
	}
}

func namesFile(flag cli.Flag, value string) bool {
	usage := flag.(cli.DocGenerationFlag).GetUsage()
	if _, public := chain.PublicNamed(value); public && flag.Names()[0] == "network" {
		return false
	}
	return (strings.Contains(usage, "`FILE`") || strings.Contains(usage, "`FOLDER`")) && store.IsPath(value)
}

// fromFolder resolves a path in a config file, where no shell has expanded a tilde.
func fromFolder(dir, path string) string {
	if rest, ok := strings.CutPrefix(path, "~/"); ok {
		if userHome, err := os.UserHomeDir(); err == nil {
			return filepath.Join(userHome, rest)
		}
	}
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}
